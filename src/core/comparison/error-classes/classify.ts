import { DELETION, findErrorRanges, INSERTION, type AlignmentRange } from '../../alignment/operations';
import type { ScoredText, Token } from '../../normalization/token';
import type { ComparedRecording, Comparison } from '../comparison';
import type { Settings } from '../../model/settings';
import { ERROR_KIND_IDS, type ErrorKind } from './kinds';
import { flagReferenceNames, createKeywordFlagger, getKeywordCacheKey } from './name-flags';
import { toPlainWord, haveDifferentScripts, classifySimilarity, findSoundContrast } from './spelling';
import { flagSplitSteps, type WordPair } from './splits';

/** One or more adjacent errors of an engine. */
export interface WordError extends WordPair {
  kind: ErrorKind;
  range: AlignmentRange;
}

/** For each token of each side, whether it is part of a name or keyword. */
interface NameFlags {
  reference: Uint8Array;
  hypothesis: Uint8Array;
}

const MAX_REPEAT_LENGTH = 4;

/** Whether the token at `index` is in a phrase that occurs twice in a row. */
function isRepeated(tokens: readonly Token[], index: number): boolean {
  for (let length = 1; length <= MAX_REPEAT_LENGTH; length++) {
    const matchesNextPeriod = (position: number): boolean =>
      position >= 0 && position + length < tokens.length && tokens[position]!.text === tokens[position + length]!.text;
    for (let start = index - 2 * length + 1; start <= index; start++) {
      let matchedCount = 0;
      while (matchedCount < length && matchesNextPeriod(start + matchedCount)) matchedCount++;
      if (matchedCount === length) return true;
    }
  }
  return false;
}

function isTruncatedWord({ tokens, transcript }: ScoredText, index: number): boolean {
  const { start, end } = tokens[index]!;
  return /^\S+-(?:\s|$)/.test(transcript.text.slice(start, end + 2));
}

function classifyError(
  { referenceText, hypothesisText, range }: WordError,
  isSplit: boolean,
  comparison: Comparison,
  nameFlags: NameFlags,
): ErrorKind {
  const { reference, hypothesis, normalizer } = comparison;
  const { referenceStart, hypothesisStart } = range;
  const isSubstitution = referenceText !== '' && hypothesisText !== '';
  const [plainReference, plainHypothesis] = [toPlainWord(referenceText), toPlainWord(hypothesisText)];
  if (plainReference === plainHypothesis) return 'formatting';
  if (isSplit) return 'split';

  const isNumber =
    (referenceText !== '' && normalizer.isNumber(reference.tokens[referenceStart]!)) ||
    (hypothesisText !== '' && normalizer.isNumber(hypothesis.tokens[hypothesisStart]!));
  if (isNumber) return 'number';

  if (!isSubstitution && normalizer.language.spaced) {
    const [text, index] = referenceText ? [reference, referenceStart] : [hypothesis, hypothesisStart];
    if (isRepeated(text.tokens, index) || isTruncatedWord(text, index)) return 'repetition';
  }
  const isReferenceNegative = referenceText !== '' && normalizer.isNegation(reference, referenceStart);
  const isHypothesisNegative = hypothesisText !== '' && normalizer.isNegation(hypothesis, hypothesisStart);
  if (isReferenceNegative !== isHypothesisNegative) return 'negation';
  if (
    (referenceText && nameFlags.reference[referenceStart]) ||
    (hypothesisText && nameFlags.hypothesis[hypothesisStart])
  )
    return 'name';
  if (isSubstitution && haveDifferentScripts(plainReference, plainHypothesis)) return 'script';

  const contrast = isSubstitution ? findSoundContrast(plainReference, plainHypothesis) : undefined;
  if (contrast) return contrast;
  const { functionWords } = normalizer.language;
  const isEmptyOrFunctionWord = (word: string, plain: string): boolean =>
    !word || functionWords.has(word.toLowerCase()) || functionWords.has(plain);
  if (isEmptyOrFunctionWord(referenceText, plainReference) && isEmptyOrFunctionWord(hypothesisText, plainHypothesis))
    return 'functionWord';
  return (isSubstitution ? classifySimilarity(plainReference, plainHypothesis) : undefined) ?? 'other';
}

function createRunErrors(
  run: AlignmentRange,
  { reference, hypothesis, operations }: Comparison,
  kinds: Uint8Array,
): WordError[] {
  const errors: WordError[] = [];
  let { referenceStart, hypothesisStart } = run;
  for (let step = run.stepStart; step < run.stepEnd; step++) {
    const referenceEnd = referenceStart + (operations[step] === INSERTION ? 0 : 1);
    const hypothesisEnd = hypothesisStart + (operations[step] === DELETION ? 0 : 1);
    errors.push({
      referenceText: referenceEnd > referenceStart ? reference.tokens[referenceStart]!.text : '',
      hypothesisText: hypothesisEnd > hypothesisStart ? hypothesis.tokens[hypothesisStart]!.text : '',
      kind: ERROR_KIND_IDS[kinds[step]!]!,
      range: { stepStart: step, stepEnd: step + 1, referenceStart, referenceEnd, hypothesisStart, hypothesisEnd },
    });
    referenceStart = referenceEnd;
    hypothesisStart = hypothesisEnd;
  }
  return errors;
}

const referenceNameCache = new WeakMap<ScoredText, { keywords: string; flags: Uint8Array }>();

function getNameFlags({ reference, hypothesis, normalizer, path }: Comparison, keywords: string): NameFlags {
  const flagKeywords = createKeywordFlagger(normalizer, keywords);
  if (referenceNameCache.get(reference)?.keywords !== keywords)
    referenceNameCache.set(reference, {
      keywords,
      flags: flagKeywords(reference, flagReferenceNames(reference, normalizer.language, path)),
    });
  return {
    reference: referenceNameCache.get(reference)!.flags,
    hypothesis: flagKeywords(hypothesis, new Uint8Array(hypothesis.tokens.length)),
  };
}

/** The error kind of each step, cached per comparison because every analysis requests it. */
const errorKindCache = new WeakMap<Comparison, { keywords: string; kinds: Uint8Array }>();

/** An engine's runs of adjacent errors, with one item for each substitution, deletion and insertion. */
export function classifyErrorRuns(
  comparedRecording: ComparedRecording,
  settings: Settings,
  engine: number,
): WordError[][] {
  const comparison = comparedRecording.comparisons[engine]!;
  const errorRanges = findErrorRanges(comparison.operations);
  if (errorRanges.length === 0) return [];
  const keywords = getKeywordCacheKey(settings);
  const cached = errorKindCache.get(comparison);
  const kinds = cached?.keywords === keywords ? cached.kinds : new Uint8Array(comparison.operations.length);
  const runs = errorRanges.map((range) => createRunErrors(range, comparison, kinds));
  if (kinds === cached?.kinds) return runs;

  const nameFlags = getNameFlags(comparison, keywords);
  for (const run of runs) {
    const isSplit = run.length > 1 && comparison.normalizer.language.spaced ? flagSplitSteps(run) : [];
    run.forEach((error, position) => {
      error.kind = classifyError(error, isSplit[position] ?? false, comparison, nameFlags);
      kinds[error.range.stepStart] = ERROR_KIND_IDS.indexOf(error.kind);
    });
  }
  errorKindCache.set(comparison, { keywords, kinds });
  return runs;
}
