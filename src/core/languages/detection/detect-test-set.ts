import { isSpacedLanguage, type LanguageChoice } from '../language';
import { createOtherLanguageDetector, detectLanguage } from './detect-language';
import { countFrequentWords } from './frequent-words';

export interface TestSetLanguages {
  /** The language of the texts that are not exceptions. */
  language: LanguageChoice;
  /** The texts that are in another language, or whose language is less certain, by index. */
  exceptions: Map<number, LanguageChoice>;
}

export interface DetectionRequest {
  /** For each test set, the openings of its references. */
  testSets: string[][];
  /** Set if no rule is on: a text is then an exception only if it differs in having spaces between words. */
  isSpacingOnly: boolean;
}

const SAMPLE_LENGTH = 4000;
const SAMPLED_TEXT_COUNT = 40;
/** From this share of texts in other languages, a test set's language is no evidence about a short text in it. */
const MIN_MIXED_SHARE = 0.1;

const UNSPACED_LETTER = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]/;
const INDIC_LETTER = /[\u0900-\u0d7f]/;

/** Joins the openings of texts from all over the list. */
function createSample(texts: readonly string[]): string {
  const count = Math.min(texts.length, SAMPLED_TEXT_COUNT);
  const getText = (index: number): string => texts[Math.floor((index * texts.length) / count)]!;
  return Array.from({ length: count }, (_, index) => getText(index).slice(0, SAMPLE_LENGTH / count)).join('\n');
}

/** Returns the one of `tags` that has the most frequent words in `text`. On a tie, the first wins. */
function guessAmong(text: string, tags: readonly string[]): string {
  const hits = countFrequentWords(text.toLowerCase().match(/[\p{L}\p{M}']+/gu) ?? []);
  const getHitCount = (tag: string): number => hits.get(tag)?.count ?? 0;
  return tags.reduce((bestTag, tag) => (getHitCount(tag) > getHitCount(bestTag) ? tag : bestTag));
}

const getScriptCode = (tag: string): string | undefined => new Intl.Locale(tag).maximize().script;

/** Detects each text alone. An unsure text takes a language that other texts confirm, and stays unsure. */
async function detectMixedTexts(texts: readonly string[], fallback: LanguageChoice): Promise<TestSetLanguages> {
  const choices: LanguageChoice[] = [];
  // Latin letters beside an Indic script are code-mixing, however many they are.
  for (const text of texts)
    choices.push(await detectLanguage(INDIC_LETTER.test(text) ? text.replace(/[a-z]+/gi, '') : text));
  const sureTags = [
    ...Map.groupBy(
      choices.filter(({ sure }) => sure),
      ({ tag }) => tag,
    ),
  ]
    .sort((first, second) => second[1].length - first[1].length)
    .map(([tag]) => tag);
  const language = sureTags.length > 0 ? { tag: sureTags[0]!, sure: true } : fallback;
  const candidatesByTag = new Map<string, string[]>();
  const exceptions = new Map<number, LanguageChoice>();
  for (const [index, choice] of choices.entries()) {
    const candidates = candidatesByTag.getOrInsertComputed(choice.tag, () =>
      sureTags.filter((tag) => getScriptCode(tag) === getScriptCode(choice.tag)),
    );
    const keepsTag = candidates.length === 0 || (candidates.includes(choice.tag) && choice.sure);
    const tag = keepsTag
      ? choice.tag
      : guessAmong(texts[index]!, [...candidates.filter((other) => other === choice.tag), ...candidates]);
    if (tag !== language.tag || choice.sure !== language.sure) exceptions.set(index, { tag, sure: choice.sure });
  }
  return { language, exceptions };
}

async function detectTestSet(texts: readonly string[], isSpacingOnly: boolean): Promise<TestSetLanguages> {
  const language = await detectLanguage(createSample(texts));
  const exceptions = new Map<number, LanguageChoice>();
  if (texts.length < 2) return { language, exceptions };
  const isSpaced = isSpacedLanguage(language.tag);
  const detectOtherLanguage = createOtherLanguageDetector(language.tag);
  for (const [index, text] of texts.entries()) {
    if (isSpacingOnly && UNSPACED_LETTER.test(text) !== isSpaced) continue;
    const choice = await detectOtherLanguage(text);
    if (choice) exceptions.set(index, choice);
    if (!isSpacingOnly && exceptions.size >= MIN_MIXED_SHARE * texts.length) return detectMixedTexts(texts, language);
  }
  return { language, exceptions };
}

/** Detects the language of each test set, and of each reference that clearly differs from its set. */
export function detectTestSets({ testSets, isSpacingOnly }: DetectionRequest): Promise<TestSetLanguages[]> {
  return Promise.all(testSets.map((texts) => detectTestSet(texts, isSpacingOnly)));
}
