import type { ComparedBatch, ComparedRecording } from '../../comparison/comparison';
import { NOT_NAME } from '../../comparison/error-classes/name-flags';
import { getSentenceRanges } from '../../comparison/sentences';
import { countLongWords, type BatchTermCounts } from './rare-terms';

export const CANDIDATE_KINDS = ['Names', 'Acronyms', 'Numbers'] as const;
export type CandidateKind = (typeof CANDIDATE_KINDS)[number];

/** How often each candidate keyword is in the references. */
export type KeywordCandidates = Record<CandidateKind, Map<string, number>> & { longWords: BatchTermCounts };

interface SourceWord {
  text: string;
  start: number;
  end: number;
  startsSentence: boolean;
  isNumber: boolean;
}

const EDGE_PUNCTUATION = /^[^\p{L}\p{N}\p{Sc}]+|(?:['’]s)?[^\p{L}\p{M}\p{N}%+#]*$/gu;
const ACRONYM = /^\p{Lu}(?:[&./-]?[\p{Lu}\p{Nd}])+$/u;
const CAPITALIZED = /^\p{Ll}?\p{Lu}.*\p{Ll}/u;
/** Japanese writes foreign names in katakana. */
const KATAKANA = /[\p{sc=Katakana}][\p{sc=Katakana}ー]{2,}/gu;

/** The reference's words as written: tokens with nothing but a hyphen or a dot between them are one. */
function getSourceWords({ reference, normalizer }: ComparedRecording): SourceWord[] {
  const { text } = reference.transcript;
  const sentenceStarts = new Set(getSentenceRanges(reference, normalizer.language).map(({ start }) => start));
  const words: SourceWord[] = [];
  reference.tokens.forEach((token, index) => {
    const { start, end } = token;
    const last = words.at(-1);
    if (last && normalizer.language.spaced && !/\s/.test(text.slice(last.end, start))) last.end = end;
    else
      words.push({
        text: '',
        start,
        end,
        startsSentence: sentenceStarts.has(index),
        isNumber: normalizer.isNumber(token),
      });
  });
  for (const word of words) word.text = text.slice(word.start, word.end).replace(EDGE_PUNCTUATION, '');
  return words;
}

function findCandidates(recording: ComparedRecording, onCandidate: (kind: CandidateKind, term: string) => void): void {
  const { text } = recording.reference.transcript;
  const { functionWords, abbreviations, data } = recording.normalizer.language;
  const words = getSourceWords(recording);
  const wordTexts = new Set(words.map((word) => word.text));
  const isAllCaps = !/\p{Ll}/u.test(text) && !/\p{Lo}/u.test(text);

  function classifyWord({ text: word, isNumber }: SourceWord): CandidateKind | null {
    const lower = word.toLowerCase();
    if (NOT_NAME.test(word)) return null;
    if (ACRONYM.test(word)) return isAllCaps ? null : 'Acronyms';
    if (isNumber) return 'Numbers';
    const isCommonWord = functionWords.has(lower.replace(/['’].*/, '')) || abbreviations.has(lower);
    return CAPITALIZED.test(word) && !isCommonWord ? 'Names' : null;
  }
  /**
   * Capitalization does not indicate a name in a sentence's first word, a word also written in lower case, or a German
   * noun.
   */
  function isLikelyKeyword(kind: CandidateKind, [first, ...otherWords]: SourceWord[]): boolean {
    if (otherWords.length > 0 || kind === 'Acronyms') return true;
    if (kind === 'Numbers') return /\p{Nd}/u.test(first!.text);
    return !first!.startsSentence && !wordTexts.has(first!.text.toLowerCase()) && !data.capitalNouns;
  }

  for (let index = 0; index < words.length; index++) {
    const kind = classifyWord(words[index]!);
    if (kind === null) continue;
    const run = [words[index]!];
    const continuesRun = (next: SourceWord | undefined): boolean =>
      next !== undefined &&
      classifyWord(next) === kind &&
      text.slice(run.at(-1)!.start, next.start) === `${run.at(-1)!.text} `;
    while (kind !== 'Acronyms' && continuesRun(words[index + 1])) run.push(words[++index]!);
    if (kind === 'Names' && run[0]!.startsSentence && wordTexts.has(run[0]!.text.toLowerCase())) run.shift();
    if (run.length > 0 && isLikelyKeyword(kind, run)) onCandidate(kind, run.map((word) => word.text).join(' '));
  }
  for (const [name] of text.matchAll(KATAKANA)) onCandidate('Names', name);
}

export function countCandidates({ recordings }: ComparedBatch): KeywordCandidates {
  const candidates: KeywordCandidates = {
    Names: new Map(),
    Acronyms: new Map(),
    Numbers: new Map(),
    longWords: countLongWords(recordings),
  };
  for (const recording of recordings)
    findCandidates(recording, (kind, term) => candidates[kind].set(term, (candidates[kind].get(term) ?? 0) + 1));
  return candidates;
}
