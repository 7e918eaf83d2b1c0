import type { LanguageChoice } from '../language';
import { findSupportedLanguage } from '../registry';
import { countScripts, isLatinText } from '../scripts';
import { countFrequentWords, type WordHits } from './frequent-words';

/** The language of each script. For a script in `SHARED_SCRIPTS`, it is the default of an undecided text. */
const LANGUAGES_BY_SCRIPT: Record<string, string> = {
  Latin: 'en',
  Devanagari: 'hi',
  Arabic: 'ar',
  Cyrillic: 'ru',
  Telugu: 'te',
  Tamil: 'ta',
  Kannada: 'kn',
  Malayalam: 'ml',
  Thai: 'th',
  Bengali: 'bn',
  Gujarati: 'gu',
  Gurmukhi: 'pa',
  Oriya: 'or',
  Sinhala: 'si',
  Hangul: 'ko',
  Greek: 'el',
  Hebrew: 'he',
  Armenian: 'hy',
  Georgian: 'ka',
  Ethiopic: 'am',
  Khmer: 'km',
  Lao: 'lo',
  Myanmar: 'my',
  Tibetan: 'bo',
  Han: 'zh',
};
const SHARED_SCRIPTS = new Set(['Latin', 'Devanagari', 'Arabic', 'Cyrillic']);

const MAX_SAMPLE_LENGTH = 4000;
/** Below this word count, detection is wrong too often to let word lists delete. */
const MIN_SURE_WORD_COUNT = 8;
/** The share of a text's words that must be frequent words of a language to confirm it. */
const MIN_HIT_SHARE = 0.08;
/** The weight of a language's hit count, divided by the square root of the word count, against its n-gram score. */
const HIT_WEIGHT = 0.2;
/** Languages that share another script all score high on its n-grams, so their scores lie closer. */
const NON_LATIN_SCORE_WEIGHT = 4;
const MIN_SURE_LEAD = 0.08;
/** The lead over the script's default language that an unconfirmed guess needs. */
const MIN_GUESS_LEAD = 0.12;
/** A language without an n-gram model scores this much below the best model, which is usually its nearest relative. */
const UNMODELED_PENALTY = 0.08;
/** The n-gram detector reads only the start of a text, so a sample is passed in chunks of this many words. */
const CHUNK_WORD_COUNT = 50;

interface TextProfile {
  /** Null if the text has no letters. */
  script: string | null;
  scriptCounts: Map<string, number>;
  /** In lower case. */
  words: string[];
  hits: Map<string, WordHits>;
}

/** Other scripts are often mixed with English words, so they lead from 30 % of the letters, and the denser ones from 15 %. */
function getLetterWeight(script: string): number {
  return script === 'Latin'
    ? 1
    : /Han$|Devanagari|Bengali|Telugu|Kannada|Malayalam|Tamil/.test(script)
      ? 85 / 15
      : 70 / 30;
}

/** Kana counts as Han. */
function findMainScript(scriptCounts: Map<string, number>): string | null {
  const counts = new Map<string, number>();
  for (const [script, count] of scriptCounts) {
    const name = script === 'Hiragana' || script === 'Katakana' ? 'Han' : script;
    counts.set(name, (counts.get(name) ?? 0) + count * getLetterWeight(name));
  }
  return [...counts].sort((first, second) => second[1] - first[1])[0]?.[0] ?? null;
}

function createProfile(text: string): TextProfile {
  const sample = text.slice(0, MAX_SAMPLE_LENGTH).replace(/\[[^[\]\n]{0,60}\]|<[^<>\n]{0,60}>/g, ' ');
  // Counting scripts takes most of the time, and is needless for a text that has only one.
  const scriptCounts = isLatinText(sample) ? new Map([['Latin', sample.length]]) : countScripts(sample);
  const script = findMainScript(scriptCounts);
  // Arabic vowel marks are dropped too, since the word lists have none.
  const ownText = script === 'Latin' ? sample : sample.replace(/[a-z]+|[\u064b-\u0652]/gi, '');
  const words = SHARED_SCRIPTS.has(script ?? '')
    ? (ownText
        .toLowerCase()
        .replaceAll('’', "'")
        .match(/[\p{L}\p{M}']+/gu) ?? [])
    : [];
  return { script, scriptCounts, words, hits: countFrequentWords(words) };
}

function getHitCount({ hits }: TextProfile, tag: string): number {
  return hits.get(tag)?.count ?? 0;
}

function getMaxOtherHitCount({ hits }: TextProfile, tag: string): number {
  return Math.max(0, ...hits.entries().map(([otherTag, { count }]) => (otherTag === tag ? 0 : count)));
}

function isConfirmed({ words, hits }: TextProfile, tag: string): boolean {
  const { count = 0, distinctCount = 0 } = hits.get(tag) ?? {};
  return words.length >= MIN_SURE_WORD_COUNT && distinctCount >= 2 && count >= MIN_HIT_SHARE * words.length;
}

/** Returns the candidate languages with their evidence from n-grams and frequent words, highest first. */
async function rankLanguages(profile: TextProfile): Promise<[tag: string, evidence: number][]> {
  const { eld } = await import('eld/extrasmall');
  const { words, hits } = profile;
  const scores = new Map<string, number>();
  for (let start = 0; start < words.length; start += CHUNK_WORD_COUNT) {
    const chunk = words.slice(start, start + CHUNK_WORD_COUNT);
    for (const [tag, score] of Object.entries(eld.detect(chunk.join(' ')).getScores()))
      scores.set(tag, (scores.get(tag) ?? 0) + (score * chunk.length) / words.length);
  }
  const scoreWeight = profile.script === 'Latin' ? 1 : NON_LATIN_SCORE_WEIGHT;
  const modeledTags = Object.values(eld.info().Languages);
  const unmodeledScore = Math.max(0, ...scores.values()) - UNMODELED_PENALTY / scoreWeight;
  for (const tag of hits.keys())
    if (!modeledTags.includes(tag) && isConfirmed(profile, tag)) scores.set(tag, unmodeledScore);
  // One model serves Malay and Indonesian. A tie goes to the one with more speakers.
  if (scores.has('ms')) scores.set('id', scores.get('ms')! + 0.001);
  return Array.from(scores, ([tag, score]): [string, number] => [
    tag,
    scoreWeight * score + (HIT_WEIGHT * getHitCount(profile, tag)) / Math.sqrt(words.length),
  ]).sort((first, second) => second[1] - first[1]);
}

function detectHanLanguage({ scriptCounts }: TextProfile): LanguageChoice {
  const hanCount = scriptCounts.get('Han') ?? 0;
  const kanaCount = (scriptCounts.get('Hiragana') ?? 0) + (scriptCounts.get('Katakana') ?? 0);
  return kanaCount * 20 > hanCount ? { tag: 'ja', sure: true } : { tag: 'zh', sure: hanCount >= MIN_SURE_WORD_COUNT };
}

async function detectFromProfile(profile: TextProfile): Promise<LanguageChoice> {
  const { script, words } = profile;
  if (script === 'Han') return detectHanLanguage(profile);
  const defaultTag = LANGUAGES_BY_SCRIPT[script ?? 'Latin']!;
  if (script !== null && !SHARED_SCRIPTS.has(script)) return { tag: defaultTag, sure: true };
  if (words.length < 2) return { tag: defaultTag, sure: false };

  // The n-gram detector takes 0.15 s to load, so it is skipped where frequent words settle on the default language.
  const hitCount = getHitCount(profile, defaultTag);
  const otherHitCount = getMaxOtherHitCount(profile, defaultTag);
  if (words.length < MIN_SURE_WORD_COUNT && hitCount > otherHitCount) return { tag: defaultTag, sure: false };
  if (isConfirmed(profile, defaultTag) && hitCount >= words.length / 5 && hitCount > 1.5 * otherHitCount)
    return { tag: defaultTag, sure: true };

  const ranking = await rankLanguages(profile);
  const [[bestTag, bestEvidence] = [defaultTag, 0], [, secondEvidence] = ['', 0]] = ranking;
  if (isConfirmed(profile, bestTag) && bestEvidence - secondEvidence >= MIN_SURE_LEAD)
    return { tag: bestTag, sure: true };
  // A guess is useful only if it brings readings, so among close guesses a language with a file wins.
  const supported = ranking.find(
    ([tag, evidence]) => findSupportedLanguage(tag) && bestEvidence - evidence < MIN_SURE_LEAD,
  );
  const [guessTag, guessEvidence] =
    supported ?? (words.length >= MIN_SURE_WORD_COUNT ? [bestTag, bestEvidence] : [defaultTag, 0]);
  const defaultEvidence = ranking.find(([tag]) => tag === defaultTag)?.[1] ?? 0;
  return { tag: guessEvidence - defaultEvidence >= MIN_GUESS_LEAD ? guessTag : defaultTag, sure: false };
}

/**
 * Detects the language of one text from its first `MAX_SAMPLE_LENGTH` characters. In a script that several languages
 * share, the result is `sure` only if the language's frequent words confirm it.
 */
export function detectLanguage(text: string): Promise<LanguageChoice> {
  return detectFromProfile(createProfile(text));
}

/** Han characters without kana are Chinese only in a text of this length, where Japanese is expected. */
const MIN_HAN_ONLY_LENGTH = 16;
/** A text needs this many letters to be assigned to another language by its script alone. */
const MIN_OTHER_SCRIPT_LENGTH = 4;
/** A text needs this many more frequent words of another language than of the expected one. */
const MIN_OTHER_HIT_LEAD = 2;

const SCRIPTS_BY_CODE: Record<string, string> = {
  Latn: 'Latin',
  Jpan: 'Han',
  Hans: 'Han',
  Hant: 'Han',
  Kore: 'Hangul',
  Beng: 'Bengali',
  Orya: 'Oriya',
};

/**
 * Creates a function that returns the language of a text if it clearly is not `expectedTag`, and otherwise null. The
 * result is unsure if the text is in another language but could be in several, such as Indonesian and Malay.
 */
export function createOtherLanguageDetector(expectedTag: string): (text: string) => Promise<LanguageChoice | null> {
  const { language, script: scriptCode = 'Latn' } = new Intl.Locale(expectedTag).maximize();
  const expectedScript = SCRIPTS_BY_CODE[scriptCode] ?? new Intl.DisplayNames('en', { type: 'script' }).of(scriptCode)!;

  function mayDiffer(profile: TextProfile): boolean {
    const { script, scriptCounts } = profile;
    if (script === null) return false;
    // Latin letters beside the expected script are code-mixing.
    if (script === 'Latin' && expectedScript !== 'Latin' && scriptCounts.has(expectedScript)) return false;
    if (script === 'Latin' || (script === expectedScript && SHARED_SCRIPTS.has(script)))
      return getMaxOtherHitCount(profile, language) - getHitCount(profile, language) >= MIN_OTHER_HIT_LEAD;
    if (script === expectedScript)
      return language === 'zh' || (language === 'ja' && scriptCounts.get('Han')! >= MIN_HAN_ONLY_LENGTH);
    return (
      scriptCounts.entries().reduce((sum, [name, count]) => sum + (name === 'Latin' ? 0 : count), 0) >=
      MIN_OTHER_SCRIPT_LENGTH
    );
  }

  return async (text) => {
    const profile = createProfile(text);
    if (!mayDiffer(profile)) return null;
    const choice = await detectFromProfile(profile);
    const isOtherScript = profile.script !== expectedScript && profile.script !== 'Latin';
    return choice.tag !== language && (choice.sure || isOtherScript || isConfirmed(profile, choice.tag))
      ? choice
      : null;
  };
}
