import { max, sum } from 'd3-array';
import type { WordPair } from '../../comparison/error-classes/splits';
import { computeRatio, type Counts } from '../../metrics/metric';
import { sumWordErrors, type WordEditField } from '../../metrics/counters/word-edits';
import { scorePlan } from '../../metrics/scores';
import { wer } from '../../metrics/wer';
import type { Plan } from '../../comparison/plan';
import type { Runner } from '../../comparison/runner';
import type { PlannedEngine } from '../../model/study';
import type { Study } from '../../model/study';
import type { Settings } from '../../model/settings';
import { formatQuantity } from '../../utils/format';
import { EMPTY_REVIEW } from '../../model/review';

/** Whether the user's lists already contain this pair. */
export function hasEquivalence(
  { equivalents, ignored }: Settings,
  { referenceText, hypothesisText }: WordPair,
): boolean {
  if (!referenceText || !hypothesisText) return ignored.includes(referenceText || hypothesisText);
  return equivalents.some((group) => group.includes(referenceText) && group.includes(hypothesisText));
}

/** Adds `pair` to the equivalents or, if one side is empty, adds the other side to the ignored words. */
export function addEquivalence(settings: Settings, pair: WordPair): Settings {
  const { referenceText, hypothesisText } = pair;
  if (hasEquivalence(settings, pair)) return settings;
  if (!referenceText || !hypothesisText)
    return { ...settings, ignored: [...settings.ignored, referenceText || hypothesisText] };
  return { ...settings, equivalents: [...settings.equivalents, [referenceText, hypothesisText]] };
}

interface WordErrorTotals {
  errorCount: number;
  referenceWordCount: number;
  rate: number | null;
}

export interface EquivalencePreview {
  engine: PlannedEngine;
  before: WordErrorTotals;
  after: WordErrorTotals;
}

/**
 * Returns each engine's word errors before and after adding `pair`. It scores the whole study, so the figures are exact
 * and already cached if the user accepts.
 */
export async function previewEquivalence(runner: Runner, plan: Plan, pair: WordPair): Promise<EquivalencePreview[]> {
  const computeTotals = async (settings: Settings): Promise<WordErrorTotals[]> => {
    const { totals } = await scorePlan(runner, { ...plan, settings }, [wer]);
    return (totals as Counts<WordEditField>[]).map((counts) => ({
      errorCount: sumWordErrors(counts),
      referenceWordCount: counts.referenceWords,
      rate: computeRatio(sumWordErrors(counts), counts.referenceWords),
    }));
  };
  const [before, after] = await Promise.all([
    computeTotals(plan.settings),
    computeTotals(addEquivalence(plan.settings, pair)),
  ]);
  return plan.engines.map((engine, engineIndex) => ({
    engine,
    before: before[engineIndex]!,
    after: after[engineIndex]!,
  }));
}

/** States the change in errors and, if the reference becomes shorter, the resulting direction of WER. */
export function describePreviews(previews: readonly EquivalencePreview[]): string {
  const removedErrorCount = sum(previews, ({ before, after }) => before.errorCount - after.errorCount);
  const errorChange = `${removedErrorCount < 0 ? 'adds' : 'removes'} ${formatQuantity(Math.abs(removedErrorCount), 'error')}`;
  const removedWordCount = max(previews, ({ before, after }) => before.referenceWordCount - after.referenceWordCount);
  if (!removedWordCount) return `This ${errorChange}.`;

  const wordChange = `takes ${formatQuantity(removedWordCount, 'word')} out of the reference`;
  const directions = previews.map(({ before, after }) =>
    before.rate === null || after.rate === null ? 0 : Math.sign(after.rate - before.rate),
  );
  const describeEngines = (direction: number, verb: string): string[] => {
    const engineCount = directions.filter((value) => value === direction).length;
    if (engineCount === 0) return [];
    if (previews.length === 1) return [verb];
    return [`${verb} for ${engineCount === previews.length ? 'every engine' : formatQuantity(engineCount, 'engine')}`];
  };
  const rateChange = [...describeEngines(1, 'rises'), ...describeEngines(-1, 'falls')].join(' and ');
  return `${rateChange && `WER ${rateChange}. `}This ${errorChange} and ${wordChange}.`;
}

export function isSuggestionRejected(
  { review = EMPTY_REVIEW }: Study,
  { referenceText, hypothesisText }: WordPair,
): boolean {
  return review.rejected.some(([first, second]) => first === referenceText && second === hypothesisText);
}

/** Removes a suggested equivalence from the queue, or restores it. */
export function setSuggestionRejected(
  study: Study,
  { referenceText, hypothesisText }: WordPair,
  rejected: boolean,
): Study {
  const review = study.review ?? EMPTY_REVIEW;
  const others = review.rejected.filter(([first, second]) => first !== referenceText || second !== hypothesisText);
  return {
    ...study,
    review: { ...review, rejected: rejected ? [...others, [referenceText, hypothesisText]] : others },
  };
}
