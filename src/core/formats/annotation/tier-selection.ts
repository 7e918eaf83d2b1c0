import { findFirstIndex } from '../../utils/bisect';
import type { TranscriptSegment } from '../builder';
import { toNameKey } from '../name-patterns';

export interface AnnotationTier {
  name: string;
  speaker?: string;
  /** Labels mark instants, not intervals. */
  hasPoints?: boolean;
  /** The top-level tier that this one depends on, directly or not. */
  rootName?: string;
  /** In order of start time. */
  labels: TranscriptSegment[];
}

const SPEECH_WORDS = 'words?|transcri\\w+|utterances?|sentences?|phrases?|ortho?\\w*|ort|text|txt|tx|speech';
const SPEECH_TIER_NAME = new RegExp(`\\b(?:${SPEECH_WORDS})\\b`);
const SPEECH_SUFFIX = new RegExp(`[\\s_-]+(?:${SPEECH_WORDS})$`, 'i');

/** Tiers that are never speech, whatever their labels look like. */
const COMMENTARY_TIER_NAME =
  /\b(?:gloss(?:es)?|gls|translations?|ft|notes?|comments?|errors|\w*markers?|gestures?|gaze|noises?|events?|topics?|titles?|segnum|interlinear text)\b/;
/** These also occur in speakers' names, such as "Phone caller", so the labels must confirm them. */
const ANALYSIS_TIER_NAME = /\b(?:phon\w*|ipa|mau|kan|syll\w*|morph\w*|pos|tones?|style|ref)\b/;

export const getTierSpeaker = ({ name, speaker }: AnnotationTier): string => speaker ?? name.replace(SPEECH_SUFFIX, '');

const isMostly = <Value>(values: Value[], predicate: (value: Value) => boolean): boolean =>
  values.filter(predicate).length > 0.7 * values.length;

/** Whether the name or the labels of `tier` show that it holds no speech. */
export function isNonSpeechTier({ name, labels }: AnnotationTier): boolean {
  const key = toNameKey(name);
  const areIds =
    labels.every(({ text }) => /^\S*\d$/.test(text)) && new Set(labels.map(({ text }) => text)).size === labels.length;
  // Phones, syllables and tags have no sentence punctuation, and no spaces between ordinary words.
  const areSymbols = (): boolean => isMostly(labels, ({ text }) => !/\p{Ll}{2}[.?!,]$|\p{L}{3} \p{L}{3}/u.test(text));
  return areIds || COMMENTARY_TIER_NAME.test(key) || (ANALYSIS_TIER_NAME.test(key) && areSymbols());
}

/** Returns the `labels` whose midpoints lie within `outer`. */
function findLabelsWithin(labels: TranscriptSegment[], outer: TranscriptSegment): TranscriptSegment[] {
  const findIndexAt = (time: number): number =>
    findFirstIndex(labels.length, (index) => {
      const { startTime = 0, endTime = startTime } = labels[index]!;
      return (startTime + endTime) / 2 >= time;
    });
  return labels.slice(findIndexAt(outer.startTime ?? 0), findIndexAt(outer.endTime ?? 0));
}

const toLetters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/**
 * Whether two tiers describe the same speech, as a translation or a finer segmentation does: the labels of one fill
 * those of the other, or spell them. A listener's interjections lie within the speaker's labels too, but do neither.
 */
function describesSameSpeech(first: AnnotationTier, second: AnnotationTier): boolean {
  const [coarse, fine] = first.labels.length <= second.labels.length ? [first, second] : [second, first];
  return isMostly(coarse.labels, (label) => {
    const innerLabels = findLabelsWithin(fine.labels, label);
    if (innerLabels.length === 0) return false;
    const { startTime = 0, endTime = 0 } = label;
    const shift =
      Math.abs((innerLabels[0]!.startTime ?? 0) - startTime) + Math.abs((innerLabels.at(-1)!.endTime ?? 0) - endTime);
    const innerLetters = toLetters(innerLabels.map(({ text }) => text).join(''));
    return shift <= 0.15 * (endTime - startTime) || (innerLabels.length > 1 && innerLetters === toLetters(label.text));
  });
}

function isRedundant(tier: AnnotationTier, selectedTier: AnnotationTier): boolean {
  const hasSpeakerInName = ({ name }: AnnotationTier): boolean => SPEECH_SUFFIX.test(name);
  const areSpeakersKnown =
    [tier, selectedTier].every(({ speaker }) => speaker) || [tier, selectedTier].every(hasSpeakerInName);
  if (areSpeakersKnown && getTierSpeaker(tier) !== getTierSpeaker(selectedTier)) return false;
  if ((tier.rootName ?? tier.name) === (selectedTier.rootName ?? selectedTier.name)) return true;
  if (!areSpeakersKnown) return describesSameSpeech(tier, selectedTier);
  // One speaker cannot say two things at once.
  const overlapCount = selectedTier.labels.reduce((sum, label) => sum + findLabelsWithin(tier.labels, label).length, 0);
  return overlapCount > 0.5 * tier.labels.length || describesSameSpeech(tier, selectedTier);
}

/** Selects every tier except those that hold no speech or repeat the speech of a better tier. */
export function selectSpeechTiers(tiers: AnnotationTier[]): AnnotationTier[] {
  const filters = [
    (tier: AnnotationTier) => tier.labels.length > 0,
    (tier: AnnotationTier) => !isNonSpeechTier(tier),
    (tier: AnnotationTier) => !tier.hasPoints,
  ];
  const candidates = filters.reduce(
    (remaining, predicate) => (remaining.some(predicate) ? remaining.filter(predicate) : remaining),
    tiers,
  );
  const rankedTiers = candidates
    .map((tier) => {
      const key = toNameKey(tier.name);
      const rank =
        (tier.rootName ? 4 : 0) + (ANALYSIS_TIER_NAME.test(key) ? 2 : 0) + (SPEECH_TIER_NAME.test(key) ? 0 : 1);
      return { tier, rank, length: tier.labels.reduce((sum, { text }) => sum + text.length, 0) };
    })
    .sort((first, second) => first.rank - second.rank || second.length - first.length);
  const selectedTiers: AnnotationTier[] = [];
  for (const { tier } of rankedTiers)
    if (!selectedTiers.some((selectedTier) => isRedundant(tier, selectedTier))) selectedTiers.push(tier);
  return tiers.filter((tier) => selectedTiers.includes(tier));
}
