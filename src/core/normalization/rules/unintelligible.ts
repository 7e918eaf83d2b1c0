import type { Alternation } from '../../model/study';
import { getDominantScript } from '../../languages/scripts';
import type { ReferenceMarkup, Rule, RuleBehavior, RuleContext, SourceCut } from './rule';

/** What a tag in a reference does: absorb hypothesis words, make the words up to its closing tag optional, or nothing. */
export type TagRole = 'absorbs' | 'optional' | 'ignored';

const UNINTELLIGIBLE_KEY = new RegExp(
  `^(?:xxx|[[<({（【［]+(?:${[
    'inaudible|unintelligible|indiscernible|indistinct|incomprehensible|crosstalk|cross talk|unclear|unin|unk|\\?+',
    'ininteligible|inaudível|ininteligível|inintelligible|incompréhensible|unverständlich|unv\\.|incomprensibile',
    'inudibile|onverstaanbaar|неразборчиво|нрзб\\.?|聞き取り不能|聞き取れず|不明瞭|听不清|聽不清|청취 ?불가',
    'అస్పష్టం|వినబడలేదు|अस्पष्ट|अश्रव्य',
  ].join('|')})(?:[ _](?:speech|words?))?/?[\\]>)}）】］]+|\\(\\(\\)\\))$`,
  'u',
);
const UNCERTAIN_KEY = /^(?:<(?:unsure|uncertain)>|\(\()$/;

const TAG =
  /[[<({（【［]{1,2}[^[\]<>(){}（）【】［］\n]{0,60}[\]>)}）】］]{1,2}|(?<![\p{L}\p{N}])xxx(?![\p{L}\p{N}])/gu;
/** Between tags, or in the double parentheses of LDC's transcripts. */
const UNCERTAIN_SPAN = /(<(unsure|uncertain|unclear)>)[^\n]{0,400}?(<\/\2>)|(\(\()[^()\n]{0,400}(\)\))/giu;
const PARENTHESES = /(?<=\p{L}\p{M}* ?)[(（]([^()（）\n]{1,60})[)）]/gu;
const MAY_HAVE_MARKUP = /[[<({（【［]|xxx/;
const MAX_WORD_LENGTH = 40;

/** Tags that differ only in case, spacing or a timestamp have one key. */
function getTagKey(tag: string): string {
  return tag
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s,@-]*\d{1,2}(?::\d\d){1,2}(?:[.,]\d+)?/g, '')
    .replace(/(?<=[[<({（【［])\s+|\s+(?=\/?[\]>)}）】］])/g, '');
}

export function getTagRole(key: string, overrides: RuleContext['tagOverrides']): TagRole {
  if (UNCERTAIN_KEY.test(key)) return 'optional';
  const absorbs = overrides.find(({ tag }) => tag === key)?.absorbs ?? UNINTELLIGIBLE_KEY.test(key);
  return absorbs ? 'absorbs' : 'ignored';
}

/** The key of a removed token if it is a tag, other than a closing tag or a timestamp. */
export function findTagKey(removedText: string): string | null {
  const key = getTagKey(removedText);
  return /^(?:xxx$|[[<({（【［](?!\/|[\]>)}）】］]$))/.test(key) ? key : null;
}

function findUncertainSpans(text: string): { alternation: Alternation; delimiters: SourceCut[] }[] {
  return Array.from(text.matchAll(UNCERTAIN_SPAN), (match) => {
    const [start, end] = [match.index, match.index + match[0].length];
    const [opening, closing] = [(match[1] ?? match[4])!, (match[3] ?? match[5])!];
    const delimiters = [
      { start, end: start + opening.length },
      { start: end - closing.length, end },
    ];
    return { alternation: { start, end, alternatives: [''] }, delimiters };
  }).filter(({ delimiters: [opening, closing] }) => /[\p{L}\p{N}]/u.test(text.slice(opening!.end, closing!.start)));
}

/** Parentheses in another script than the word before them. The alternative is that word and its ending, joined. */
function findGlosses(text: string, spaced: boolean): Alternation[] {
  return [...text.matchAll(PARENTHESES)].flatMap(({ 0: gloss, 1: content, index }) => {
    const before = text.slice(Math.max(0, index - MAX_WORD_LENGTH), index);
    const script = getDominantScript(content!);
    if (script === null || script === getDominantScript(/\p{L}\p{M}* ?$/u.exec(before)![0])) return [];
    const end = index + gloss.length;
    const stem = spaced ? /\S*$/.exec(before)![0] : '';
    const ending = spaced ? /^[^\s(（]*/.exec(text.slice(end, end + MAX_WORD_LENGTH))![0] : '';
    return { start: index - stem.length, end: end + ending.length, alternatives: [stem + ending] };
  });
}

function createBehavior({ language, tagOverrides }: RuleContext): RuleBehavior {
  function findTags(text: string, spans: ReturnType<typeof findUncertainSpans>): SourceCut[] {
    const delimiterStarts = new Set(spans.map(({ alternation }) => alternation.start));
    return [...text.matchAll(TAG)].flatMap(({ 0: tag, index }) =>
      !delimiterStarts.has(index) && getTagRole(getTagKey(tag), tagOverrides) === 'absorbs'
        ? { start: index, end: index + tag.length }
        : [],
    );
  }
  return {
    cut(text: string): SourceCut[] {
      if (!MAY_HAVE_MARKUP.test(text)) return [];
      const spans = findUncertainSpans(text);
      return [...findTags(text, spans), ...spans.flatMap(({ delimiters }) => delimiters)];
    },
    findMarkup(text: string): ReferenceMarkup | null {
      if (!MAY_HAVE_MARKUP.test(text)) return null;
      const spans = findUncertainSpans(text);
      return {
        wildcardOffsets: findTags(text, spans).map(({ start }) => start),
        alternations: [...spans.map(({ alternation }) => alternation), ...findGlosses(text, language.spaced)],
      };
    },
  };
}

export const unintelligible: Rule<'unintelligible'> = {
  id: 'unintelligible',
  label: 'Excuse unintelligible speech',
  kind: 'graph',
  description:
    'A tag such as [inaudible] in the reference absorbs up to four words. Uncertain words and glosses in another script are optional.',
  examples: {
    en: ['to [inaudible] today', 'to Leeds today'],
    de: ['nach (unverständlich)', 'nach Ulm'],
    te: ['నేను [అస్పష్టం] వెళ్ళాను', 'నేను ఊరికి వెళ్ళాను'],
    ja: ['［聞き取り不能］に行く', '京都に行く'],
  },
  prepare: createBehavior,
};
