import { splitWordList } from '../../languages/lists';
import { getLabelShape, weighLabels } from '../../languages/speaker-names';
import type { SourceCut, Rule, RuleContext } from './rule';

const ROLES = `speaker spk agent customer operator caller client interviewer interviewee moderator host guest narrator
  announcer participant respondent representative doctor patient teacher student unknown`;

const TIME = String.raw`[\[(]?\d{1,2}(?::\d\d){1,2}(?:[.,]\d{1,3})?[\])]?`;
const NAME = String.raw`\p{L}[\p{L}\p{M}\p{N}\p{Cf}.'’_#\- ]{0,39}?`;
/** The colon of a time or a ratio, or one typed for a visarga. */
const NON_LABEL_COLON = String.raw`(?<=\d).\d|(?<=[\u0900-\u0d7f]):[\u0900-\u0d7f]`;
const ASIDE = String.raw`(?: ?(?:${TIME}|\([^()\n]{1,30}\)))?`;

/** A line prefix: a turn mark, then a name before a colon, in brackets, or in a diarizer's format. */
const LINE_PREFIX = new RegExp(
  String.raw`^(?<before>[ \t\ufeff]{0,20}(?:${TIME}[ \t]{1,4})?(?:[-–] ?)?)(?<mark>>>+ *)?(?:` +
    String.raw`(?:\*\*|[\[(【])?(?<named>${NAME})[\])】]?${ASIDE}(?:\*\*)?[ \u00a0\u202f]?(?!${NON_LABEL_COLON})[:：](?:\*\*)?(?!//)|` +
    String.raw`[\[(【](?<bracketed>${NAME})[\])】]|` +
    String.raw`(?<bare>(?:speaker_|spk_?)\d+\b|\p{L}{2,12} ?\d{1,2}(?=[ \t]*\r?$|[ \t]+${TIME}))(?:[ \t]+${TIME})?|)`,
  'gimu',
);

/** Matches every text in which `LINE_PREFIX` finds a mark or a label, and is far cheaper to compile. */
const POSSIBLE_PREFIX = /[:：>\])】]|[_k]\d|\d[ \t]*$/imu;

/** Whether two lines of `text` start with the shape of a label. It needs no language data, so the rule may find none. */
export function hasLabeledLines(text: string): boolean {
  if (!/[\n\r\u2028\u2029]./s.test(text)) return false;
  const prefixes = text
    .matchAll(LINE_PREFIX)
    .filter(({ groups }) => groups!.named ?? groups!.bare ?? /\d/.test(groups!.bracketed ?? ''));
  return prefixes.take(2).toArray().length === 2;
}

function createLabelFinder({ language, keptLabels }: RuleContext): (text: string) => SourceCut[] {
  const roles = splitWordList(`${ROLES} ${language.data.roles ?? ''}`).join('|');
  const knownLabelPattern = new RegExp(
    String.raw`^(?:(?:(?:unknown|unidentified) )?(?:${roles})(?:[ _#-]{0,2}\p{Nd}+|[ _][a-z])?|s\d+)$`,
    'iu',
  );
  const keptLabelKeys = new Set(keptLabels.map((label) => label.toLowerCase()));
  return (text) => {
    if (!POSSIBLE_PREFIX.test(text)) return [];
    const prefixes = [...text.matchAll(LINE_PREFIX)].flatMap(({ 0: matchedText, index, groups }) => {
      const { before = '', mark, named, bracketed, bare } = groups!;
      const [start, end] = [index + before.length, index + matchedText.length];
      const label = (named ?? bracketed ?? bare)?.trim();
      return label || mark ? [{ start, end, label, mark, hasColon: named !== undefined }] : [];
    });
    if (prefixes.length === 0) return [];
    const labels = prefixes.flatMap(({ label, hasColon }) => (hasColon ? label! : []));
    const { speakers: names } = weighLabels(labels, text.match(/^[ \t]{0,20}\S/gm)?.length ?? 0);
    return prefixes.flatMap(({ start, end, label, mark, hasColon }): SourceCut[] => {
      if (
        label &&
        (knownLabelPattern.test(label) || (hasColon && (names.has(label) || (mark && getLabelShape(label) === 'name'))))
      )
        return [{ start, end, label, isKept: keptLabelKeys.has(label.toLowerCase()) }];
      return mark ? [{ start, end: start + mark.trimEnd().length }] : [];
    });
  };
}

export const speakers: Rule<'speakers'> = {
  id: 'speakers',
  label: 'Remove speaker labels',
  kind: 'rewrite',
  description: 'A numbered label, a role or a recurring name at the start of a line is not speech.',
  examples: {
    en: ['Speaker 1: hello', 'hello'],
    ja: ['話者1：はい', 'はい'],
  },
  async prepare(context) {
    const { createLabelProposer } = await import('../respell/label-proposer');
    return { cut: createLabelFinder(context), proposer: createLabelProposer(context.lexicon, context.mask) };
  },
};
