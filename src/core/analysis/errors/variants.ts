import type { WordError } from '../../comparison/error-classes/classify';
import type { ErrorKind } from '../../comparison/error-classes/kinds';
import { areHomophones } from '../../comparison/error-classes/homophones';
import { toPlainWord, classifySimilarity, findSoundContrast } from '../../comparison/error-classes/spelling';

const VARIANT_KINDS: readonly ErrorKind[] = ['split', 'vowelLength', 'aspiration', 'doubling', 'nasal', 'nearSpelling'];
const LATIN = /^[\p{sc=Latin}\p{P}\p{N} ]+$/u;

/**
 * Whether an error is worth suggesting as two spellings of one word. In Latin letters most near spellings are other
 * words (thank, think), so there the two must also sound alike.
 */
export function isLikelySpellingVariant({ referenceText, hypothesisText, kind }: WordError): boolean {
  if (!referenceText || !hypothesisText || kind === 'number' || kind === 'functionWord') return false;
  if (LATIN.test(referenceText + hypothesisText))
    return (
      kind !== 'formatting' &&
      Math.abs(referenceText.length - hypothesisText.length) <= 3 &&
      areHomophones(referenceText, hypothesisText)
    );
  if (kind !== 'name') return VARIANT_KINDS.includes(kind);
  const [plainReference, plainHypothesis] = [toPlainWord(referenceText), toPlainWord(hypothesisText)];
  return (
    findSoundContrast(plainReference, plainHypothesis) !== undefined ||
    classifySimilarity(plainReference, plainHypothesis) === 'nearSpelling'
  );
}
