import type { Failure } from '../../model/failure-kinds';
import { createOtherLanguageDetector } from '../../languages/detection/detect-language';
import { countScripts, getDominantScript } from '../../languages/scripts';
import { memoizeByString } from '../../utils/memoize';

export interface TextSamples {
  reference: string;
  hypothesis: string;
  /** The recording's language. */
  languageTag: string;
}

export type MismatchCause = Pick<Failure, 'kind' | 'language' | 'script'>;

const getOtherLanguageDetector = memoizeByString(createOtherLanguageDetector);

async function classifyMismatch(samples: TextSamples): Promise<MismatchCause | null> {
  // Tags such as [music] are written in Latin letters in every language.
  const [reference, hypothesis] = [samples.reference, samples.hypothesis].map((text) =>
    text.replace(/[[<][^\]>]{0,40}[\]>]/g, ' '),
  ) as [string, string];
  const [expectedScript, script] = [getDominantScript(reference), getDominantScript(hypothesis)];
  if (!expectedScript || !script) return null;
  if (script !== expectedScript) {
    // If both texts mix the two scripts, the dominant one is arbitrary.
    const isMixed = countScripts(reference).has(script) && countScripts(hypothesis).has(expectedScript);
    return isMixed ? null : { kind: 'wrongScript', script };
  }
  const detectOtherLanguage = getOtherLanguageDetector(samples.languageTag);
  const actual = await detectOtherLanguage(hypothesis);
  // The reference itself may not be in the study's language.
  if (!actual || (await detectOtherLanguage(reference))) return null;
  return { kind: 'wrongLanguage', ...(actual.sure && { language: actual.tag }) };
}

/** For each pair of samples, the script or language in which the hypothesis differs from the reference, or null. */
export async function classifyMismatches(pairs: TextSamples[]): Promise<(MismatchCause | null)[]> {
  const causes: (MismatchCause | null)[] = [];
  for (const samples of pairs) causes.push(await classifyMismatch(samples));
  return causes;
}
