import { splitWordList } from '../../languages/lists';
import type { SourceCut, Rule, RuleContext } from './rule';

const SOUNDS = `applause applauding laughter laughs laugh laughing chuckles chuckling giggles music coughs cough coughing
  sighs sigh sighing gasps groans sniffs sneezes inaudible unintelligible indistinct indiscernible crosstalk silence
  pause noise static beep beeps beeping ringing rings cheering cheers clapping throat breathing singing whispering
  whispers crying sobbing mumbles mumbling chatter foreign phonetic`;
/** What may go with a sound: (audience laughs), (upbeat music playing). */
const QUALIFIERS = `audience crowd all both background upbeat soft gentle dramatic loud long short phone bell clears
  clearing playing plays continues fades speaking speaks in language and softly loudly`;

const TIME = String.raw`\d{1,2}(?::\d\d){1,2}(?:[.,]\d{1,3})?`;
const TAG = new RegExp(
  [
    String.raw`\[\[?[^\[\]\n]{1,60}\]\]?|［[^［］\n]{1,30}］`,
    // No space inside the ends, so "x < 3 and y > 2" is no tag; nor is "x<y and z>2".
    String.raw`<[\p{L}/|][^<>\s]{0,58}>|(?<![\p{L}\p{N}])<\p{L}[^<>\n]{0,58}[^<>\s]>|<${TIME}>|\{\\an?\d\}`,
    String.raw`%HESITATION|[♪♫♬🎵🎶]+|\(\d{1,2}:\d\d:\d\d(?:[.,]\d{1,3})?\)|(?<=^ ?)\(${TIME}\)`,
    String.raw`[(（【{*](?<aside>[^()（）【】{}*\n]{1,40})[)）】}*]`,
  ].join('|'),
  'gmu',
);
const MAX_TAG_WORDS = 8;
const MIN_CLAUSE_WORDS = 3;
/** A note with one of these is about the recording: [end of the tape]. */
const NOTE_WORDS = 'sound sounds recording audio video tape transcript interview speaker speakers voice voices';

function createTagFinder({ language }: RuleContext): (text: string) => SourceCut[] {
  const sounds = new Set(splitWordList(`${SOUNDS} ${language.data.sounds ?? ''}`));
  const qualifiers = new Set(splitWordList(QUALIFIERS));
  const noteWords = new Set([...sounds, ...splitWordList(NOTE_WORDS)]);
  const listWords = (tag: string): string[] =>
    tag
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{M}]+/gu) ?? [];
  const isSound = (words: string[]): boolean =>
    words.some((word) => sounds.has(word)) && words.every((word) => sounds.has(word) || qualifiers.has(word));
  // Function words make up half of a spoken clause, and less of a description.
  const isClause = (words: string[]): boolean =>
    words.length >= MIN_CLAUSE_WORDS &&
    !words.some((word) => noteWords.has(word)) &&
    2 * words.filter((word) => language.functionWords.has(word)).length >= words.length;
  const isTag = (tag: string): boolean =>
    splitWordList(tag).length <= MAX_TAG_WORDS && !(/^[[［]/.test(tag) && isClause(listWords(tag)));
  return (text) => {
    const cuts: SourceCut[] = [];
    if (!/[[<({*［（【♪♫♬\ud83c]|%H/.test(text)) return cuts;
    TAG.lastIndex = 0;
    for (let tag; (tag = TAG.exec(text));) {
      const { aside } = tag.groups!;
      if (aside === undefined ? isTag(tag[0]) : isSound(listWords(aside)))
        cuts.push({ start: tag.index, end: TAG.lastIndex });
      else TAG.lastIndex = tag.index + 1;
    }
    return cuts;
  };
}

export const annotations: Rule<'annotations'> = {
  id: 'annotations',
  label: 'Remove tags and sounds',
  kind: 'rewrite',
  description: 'Tags in brackets, timestamps and sounds such as (applause) are not speech.',
  examples: {
    en: ['so [laughter] we left', 'so we left'],
    es: ['[Música] hola', 'hola'],
    te: ['[సంగీతం] నమస్కారం', 'నమస్కారం'],
    ja: ['はい（笑）', 'はい'],
  },
  prepare: (context) => ({ cut: createTagFinder(context) }),
};
