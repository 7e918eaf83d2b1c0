import { createWarning, DiagnosticError, EXCERPT_PLACEHOLDER } from '../../model/diagnostic';
import { formatList } from '../../utils/format';
import { InputError } from '../../utils/input-error';
import { joinSegments, sortByStartTime, type TranscriptSegment } from '../builder';
import { interleaveTracks } from '../channels';
import type { FileContent } from '../format';
import type { ReadOptions } from '../../model/read-options';
import { createUniqueNamer } from '../tables/header';
import { getTierSpeaker, isNonSpeechTier, selectSpeechTiers, type AnnotationTier } from './tier-selection';

/** What forced aligners write in a pause. */
const PAUSE_LABEL = /^(?:sp|sil|<sil>|<eps>|<p:?>)$/;

const SAMPLE_LENGTH = 160;

/** In a script without spaces, only its duration tells a phrase from a word. */
const MAX_WORD_SECONDS = 1.5;

function createTrack({ labels }: AnnotationTier, speaker: string | undefined): TranscriptSegment[] {
  const phraseCount = labels.filter(
    ({ text, startTime = 0, endTime = 0 }) => text.includes(' ') || endTime - startTime > MAX_WORD_SECONDS,
  ).length;
  const joiner = 4 * phraseCount < labels.length ? ' ' : '\n';
  return labels.map((label) => ({ ...label, speaker, joiner }));
}

export function createTierContent(allTiers: AnnotationTier[], options: ReadOptions): FileContent {
  if (allTiers.length === 0) throw new InputError('It has no tiers.');
  const toUniqueName = createUniqueNamer();
  const tiers = allTiers.map((tier) => ({
    ...tier,
    name: toUniqueName(tier.name),
    labels: sortByStartTime(
      tier.labels
        .map((label) => ({ ...label, text: label.text.replace(/\s+/g, ' ').trim() }))
        .filter(({ text }) => text && !PAUSE_LABEL.test(text)),
    ),
  }));
  const formatTierNames = (namedTiers: AnnotationTier[]): string =>
    formatList(
      namedTiers.map(({ name }) => `"${name}"`),
      12,
    );
  const unknownName = options.tiers?.find((name) => !tiers.some((tier) => tier.name === name));
  if (unknownName !== undefined)
    throw new DiagnosticError(
      createWarning(
        'unknown-tier',
        `No tier is called ${EXCERPT_PLACEHOLDER}.`,
        `"${unknownName}". It has ${formatTierNames(tiers)}`,
      ),
    );
  const selectedTiers = options.tiers
    ? tiers.filter(({ name }) => options.tiers!.includes(name))
    : selectSpeechTiers(tiers);
  const tracks = selectedTiers.map((tier) =>
    createTrack(tier, selectedTiers.length > 1 ? getTierSpeaker(tier) : tier.speaker),
  );
  const otherSpeechTiers = tiers.filter((tier) => !selectedTiers.includes(tier) && !isNonSpeechTier(tier));
  return {
    kind: 'transcript',
    transcript: joinSegments(interleaveTracks(tracks), ' '),
    tiers: tiers.map((tier) => ({
      name: tier.name,
      sample: tier.labels
        .slice(0, 40)
        .map(({ text }) => text)
        .join(' ')
        .slice(0, SAMPLE_LENGTH),
      isSelected: selectedTiers.includes(tier),
    })),
    notes:
      options.tiers || otherSpeechTiers.length === 0
        ? []
        : [
            createWarning(
              'unread-tiers',
              'Read from some of its tiers (…).',
              `${formatTierNames(selectedTiers)}, and not ${formatTierNames(otherSpeechTiers)}`,
            ),
          ],
  };
}
