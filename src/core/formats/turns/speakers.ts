import { getLabelShape, SPEAKER_HEADING, weighLabels } from '../../languages/speaker-names';
import { SENTENCE_END, TITLE_FIELD, type TurnLine } from './line';

const MAX_NAME_LENGTH = 60;
const MORE_WORDS_THAN_A_NAME = /^(?:[^ ]+ ){5}/;

/** A name before a colon or a tab, or in brackets. */
const LABEL =
  /^(?:[->]{1,3} ?|\d{1,5}\t)?(?:[[(【](?<bracketed>[^\])】\t]{1,40})[\])】](?<colon> ?[:：])?\s*|(?<name>[^\s:：[\]][^:：\t]{0,59}?) ?(?::(?:\s+|$|(?=\p{Lu}\p{Ll}|\p{sc=Han}))|：\s*|\t\s*))/u;

interface Label {
  name: string;
  words: string;
  /** Brackets without a colon, which also enclose sounds. */
  isTag: boolean;
}

function parseLabel({ text, speaker }: TurnLine): Label | undefined {
  const match = speaker === undefined ? LABEL.exec(text) : null;
  if (!match) return undefined;
  const { bracketed, colon, name } = match.groups!;
  const label = { name: (name ?? bracketed)!.trim(), words: text.slice(match[0].length), isTag: !name && !colon };
  const isSound = label.isTag && !label.words && getLabelShape(label.name) !== 'certain';
  return isSound || TITLE_FIELD.test(label.name) ? undefined : label;
}

/** Moves each label that the file shows to be one from the start of its line to `speaker`. */
export function extractLabels(lines: TurnLine[]): void {
  const labels = lines.map(parseLabel);
  const turnLabels = labels.filter((label, index) => label ?? (lines[index]!.text && !lines[index]!.continuesCue));
  const tagCount = turnLabels.filter((label) => label?.isTag).length;
  const getName = (label: Label | undefined): string | undefined =>
    label?.isTag && tagCount < 0.8 * turnLabels.length && getLabelShape(label.name) !== 'certain'
      ? undefined
      : label?.name;
  const { speakers, isLabeled } = weighLabels(turnLabels.map(getName), turnLabels.length);
  const distinctCount = new Set(turnLabels.map(getName)).size;
  // A display name can have any shape, but speech does not start in lower case and go on with a capital.
  const labelsEveryTurn =
    distinctCount > 1 &&
    turnLabels.every(getName) &&
    (distinctCount < turnLabels.length ||
      turnLabels.some((label) => /^\p{Ll}/u.test(label!.name) && /^\p{Lu}\p{Ll}/u.test(label!.words)));
  const hasCapitals = lines.some(({ text }, index) => /^\p{Lu}/u.test(labels[index]?.words ?? text));

  lines.forEach((line, index) => {
    const label = labels[index];
    if (!label || !getName(label)) return;
    const shape = getLabelShape(label.name);
    const continuesSentence =
      (line.continuesCue && /[\p{Ll},]$/u.test(lines[index - 1]!.text)) ||
      (hasCapitals && /^\p{Ll}/u.test(label.words));
    // Captions for the deaf name a speaker in capitals, often once.
    const isCapitalized = /^\p{Lu}[\p{Lu} .'-]{2,}\d*$/u.test(label.name) && !label.isTag;
    const isSpeaker =
      speakers.has(label.name) ||
      (labelsEveryTurn && !line.continuesCue && shape !== 'speech') ||
      (shape === 'name' && (isCapitalized || (isLabeled && !continuesSentence)));
    if (isSpeaker) Object.assign(line, { speaker: label.name, text: label.words });
  });
}

/** Whether `indexes` of `lines`, each of which precedes speech, hold names. */
function areNameLines(lines: TurnLine[], indexes: number[]): boolean {
  const names = indexes.map((index) => lines[index]!.text);
  const distinctCount = new Set(names).size;
  const nameShapedCount = names.filter((name) => getLabelShape(name) !== 'free').length;
  const precedeSentences = indexes.every(
    (index) => /^\p{Lu}/u.test(lines[index]!.text) && !/^\p{Ll}/u.test(lines[index + 1]!.text),
  );
  // Captions wrap anywhere, so a short first line is no evidence there.
  if (lines.some(({ continuesCue }) => continuesCue))
    return precedeSentences && nameShapedCount === names.length && names.length >= 3 * distinctCount;
  if (distinctCount > 1 && names.length >= 1.5 * distinctCount) return 2 * nameShapedCount >= names.length;
  const hasLowerCase = lines.some(({ text }) => /\p{Ll}/u.test(text));
  return (
    nameShapedCount === names.length && hasLowerCase && (precedeSentences || (distinctCount === 1 && names.length > 1))
  );
}

/** Moves each name that stands alone on a line, beside a time or above its words, to `speaker`. */
export function extractNameLines(lines: TurnLine[]): void {
  const isTime = (index: number): boolean => lines[index]?.startTime !== undefined;
  const isBareTime = (index: number): boolean => isTime(index) && !lines[index]!.text && !lines[index]!.speaker;
  const candidates = [...lines.keys()].filter((index) => {
    const { text, speaker } = lines[index]!;
    if (!text || speaker || text.length > MAX_NAME_LENGTH || MORE_WORDS_THAN_A_NAME.test(text)) return false;
    const shape = getLabelShape(text);
    return shape === 'certain' || (shape !== 'speech' && !/[.,:：\t]$|[:：\t]|^[[(<♪]/.test(text));
  });
  const precedesWords = (index: number): boolean => Boolean(lines[index + 1]?.text) && !isTime(index + 1);
  const timeCount = lines.filter((_, index) => isTime(index)).length;
  const isAtMostTimes = (indexes: number[]): boolean => indexes.length >= 0.7 * timeCount;

  const afterTimes = candidates.filter((index) => precedesWords(index) && (isTime(index) || isBareTime(index - 1)));
  const beforeTimes = candidates.filter((index) => isBareTime(index + 1) && !isTime(index) && !isBareTime(index - 1));
  // Without times, names differ from one-word answers by recurring without the punctuation that speech has.
  const textCounts = Map.groupBy(candidates, (index) => lines[index]!.text);
  const aboveWords = candidates.filter((index) => precedesWords(index) && getLabelShape(lines[index]!.text) !== 'free');
  const alternatesWithSentences =
    aboveWords.length >= 0.25 * lines.length &&
    aboveWords.some((index) => textCounts.get(lines[index]!.text)!.length > 1) &&
    aboveWords.filter((index) => SENTENCE_END.test(lines[index + 1]!.text)).length >= 0.7 * aboveWords.length;

  const positions =
    timeCount > 0
      ? [afterTimes, beforeTimes].filter(isAtMostTimes)
      : alternatesWithSentences
        ? [
            aboveWords.filter(
              (index) => SENTENCE_END.test(lines[index + 1]!.text) || textCounts.get(lines[index]!.text)![1],
            ),
          ]
        : [];
  const nameIndexes = [
    ...(positions.find((indexes) => areNameLines(lines, indexes)) ?? []),
    ...candidates.filter((index) => getLabelShape(lines[index]!.text) === 'certain' && index < lines.length - 1),
  ];
  for (const index of new Set(nameIndexes))
    Object.assign(lines[index]!, { speaker: lines[index]!.text.replace(SPEAKER_HEADING, ''), text: '' });
}
