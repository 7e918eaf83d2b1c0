import { EDIT_NAMES, HIT, SUBSTITUTION, type EditName } from '../../alignment/operations';
import { getCauseMask, getCausesInMask } from '../../normalization/rules/registry';
import type { Token } from '../../normalization/token';
import type { Comparison } from '../../comparison/comparison';
import { describeWrongSpeaker } from '../../comparison/diarization/word-attribution';
import { getCriticalMasks, getKindsInMask } from '../../comparison/critical/find-critical-errors';
import type { CriticalKind } from '../../model/critical-kinds';
import type { TextRange } from '../../model/study';
import { findDifferingClusters, type ClusterRun } from './differing-clusters';
import {
  isForgiven,
  ALIGNMENT_SIDES,
  getWrittenForm,
  type AlignmentSide,
  type AlignmentStep,
} from '../../comparison/alignment-steps';
import { findPathSlice, toWrittenRange } from '../../comparison/graph/path-mapping';

export type DiffEditKind = Exclude<EditName, 'hit'>;

/** A word, or the text between words. */
export interface DiffSpan {
  text: string;
  /** Set for words only. */
  step?: number;
  side?: AlignmentSide;
  /** In the side's written text. */
  range?: TextRange;
  /** Set for a reference word that is not in the written text: says which branch it comes from. */
  branch?: string;
  /** Set where one written form stands for the words of several steps. */
  lastStep?: number;
  /** A substitution has it on both sides. */
  edit?: DiffEditKind;
  clusters?: ClusterRun[];
  /** The classes of the critical errors that the edit is part of. */
  critical?: CriticalKind[];
  /** Why a difference was forgiven or a word ignored. */
  note?: string;
  ignored?: true;
  /** Set on both sides of a word that the hypothesis gives to the wrong speaker, and says to whom. */
  wrongSpeaker?: string;
  /** Written reference words that the engine's path leaves out. */
  isSkipped?: true;
  /** A written form that is followed by its scored words. */
  isExpanded?: true;
  /** A scored word shown after the written form that it came from. It is not part of the source text. */
  isAnnotation?: true;
}

const MAX_WORDING_TOKENS = 40;

export function getRuleLabels(mask: bigint): string[] {
  return getCausesInMask(mask).map(({ label }) => label);
}

/** How both sides write a hit, with the neighbouring hits that share a written form with it: "50%" and "fifty percent". */
function getSourceWordings(comparison: Comparison, step: AlignmentStep): string[] {
  const getToken = (side: AlignmentSide, distance: number): Token =>
    comparison[side].tokens[step[`${side}Index`] + distance]!;
  const isHit = (distance: number): boolean => comparison.operations[step.step + distance] === HIT;
  const sharesFormWithNext = (distance: number): boolean =>
    isHit(distance) &&
    isHit(distance + 1) &&
    ALIGNMENT_SIDES.some((side) => getToken(side, distance + 1).start < getToken(side, distance).end);
  let [first, last] = [0, 0];
  while (first > -MAX_WORDING_TOKENS && sharesFormWithNext(first - 1)) first--;
  while (last < MAX_WORDING_TOKENS && sharesFormWithNext(last)) last++;
  return ALIGNMENT_SIDES.map((side) =>
    comparison[side].transcript.text.slice(getToken(side, first).start, getToken(side, last).end),
  );
}

export function describeForgivenHit(comparison: Comparison, step: AlignmentStep): string | undefined {
  if (!isForgiven(comparison, step)) return undefined;
  const [referenceText, hypothesisText] = getSourceWordings(comparison, step);
  const rules = getRuleLabels(step.reference!.rules | step.hypothesis!.rules).join(', ');
  return `Forgiven${rules && ` (${rules})`}: ${hypothesisText ? `“${hypothesisText}”` : 'nothing'} for “${referenceText}”`;
}

/** Creates a function that removes the case, accents and vowel points that the rules removed from the two tokens. */
function createClusterNormalizer(referenceToken: Token, hypothesisToken: Token): (cluster: string) => string {
  const ignoresCase = (referenceToken.rules | hypothesisToken.rules) & getCauseMask('case');
  const scored = `${referenceToken.text} ${hypothesisToken.text}`.normalize('NFD');
  return (cluster) =>
    (ignoresCase ? cluster.toLowerCase() : cluster)
      .normalize('NFD')
      .replace(/\p{M}/gu, (mark) => (scored.includes(mark) ? mark : ''));
}

/** The fields that locate `range` of a side's scored text. */
export function locateSpan(
  comparison: Comparison,
  side: AlignmentSide,
  { start, end }: TextRange,
): Pick<DiffSpan, 'side' | 'range' | 'branch'> {
  if (side === 'hypothesis' || !comparison.path) return { side, range: { start, end } };
  const { branch } = findPathSlice(comparison.path, start);
  const range = toWrittenRange(comparison, { start, end });
  return branch
    ? { side, range, branch: `From ${branch.source ?? 'an alternative in the reference'}` }
    : { side, range };
}

/** The word that a step has on one side, as written or as scored. */
export function createWordSpan(
  comparison: Comparison,
  step: AlignmentStep,
  side: AlignmentSide,
  asScored: boolean,
): DiffSpan {
  const getSideForm = (formSide: AlignmentSide): string =>
    asScored ? step[formSide]!.text : getWrittenForm(comparison[formSide], step[formSide]!);
  const span: DiffSpan = { text: getSideForm(side), step: step.step, ...locateSpan(comparison, side, step[side]!) };
  const wrongSpeaker = describeWrongSpeaker(comparison, step.step);
  if (wrongSpeaker) span.wrongSpeaker = wrongSpeaker;
  if (step.operation === HIT) return { ...span, note: describeForgivenHit(comparison, step) };

  span.edit = EDIT_NAMES[step.operation] as DiffEditKind;
  const criticalMask = getCriticalMasks(comparison)[step.step]!;
  if (criticalMask) span.critical = getKindsInMask(criticalMask);
  if (step.operation === SUBSTITUTION) {
    const words = { reference: getSideForm('reference'), hypothesis: getSideForm('hypothesis') };
    span.clusters = findDifferingClusters(words, createClusterNormalizer(step.reference!, step.hypothesis!))?.[side];
  }
  return span;
}
