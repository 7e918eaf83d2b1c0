import type { ComparedBatch, Comparison } from '../../comparison/comparison';
import { listSpeakerPairs, type SpeakerPair } from '../../comparison/diarization/speaker-mapping';
import { getSpeakerSegments, getWrittenText } from '../../comparison/diarization/speaker-segments';
import { measureSpeakerTimeErrors } from '../../comparison/diarization/speaker-time';
import { countSpeakerWordErrors, countTimedSpeakerWordErrors } from '../../comparison/diarization/speaker-words';
import { getSpeakerDataStatus, type SpeakerRequirement } from '../../comparison/diarization/support';
import { getWordAttribution } from '../../comparison/diarization/word-attribution';
import { getSpeakerIndex } from '../../comparison/speakers';
import { SPEAKER_METRIC_IDS, type SpeakerMetricId } from '../../model/metric-ids';
import type { Settings } from '../../model/settings';
import type { ScoredText } from '../../normalization/token';

/** Each metric has its own optimal mapping. A metric is absent if the recording lacks its data. */
export type SpeakerMappings = Partial<Record<SpeakerMetricId, SpeakerPair[]>>;

const MAPPERS: Record<
  SpeakerMetricId,
  [SpeakerRequirement, (comparison: Comparison, settings: Settings) => SpeakerPair[]]
> = {
  cpwer: ['speakerWords', (comparison) => countSpeakerWordErrors(comparison)],
  tcpwer: [
    'timedSpeakerWords',
    (comparison, { tcpwerCollar }) => countTimedSpeakerWordErrors(comparison, tcpwerCollar),
  ],
  wder: ['speakerWords', (comparison) => listSpeakerPairs(getWordAttribution(comparison)!)],
  der: [
    'speakerSegments',
    (comparison, { derCollar }) => listSpeakerPairs(measureSpeakerTimeErrors(comparison, derCollar)),
  ],
};

type SpeakerNamer = (speaker: string | null) => string | null;

/** The namer returns "#1", "#2" and so on, in order of first appearance. */
function createAnonymousNamer(text: ScoredText): SpeakerNamer {
  const speakers = [
    ...new Set([
      ...getSpeakerIndex(text).speakers,
      ...getSpeakerSegments(text.transcript).map(({ speaker }) => speaker),
    ]),
  ];
  return (speaker) => (speaker === null ? null : `#${speakers.indexOf(speaker) + 1}`);
}

interface MappingRequest {
  metricIds: readonly SpeakerMetricId[];
  /** A name may be a person's, so an export without quotes numbers the speakers instead. */
  includesNames: boolean;
}

export function getSpeakerMappings(
  comparison: Comparison,
  settings: Settings,
  { metricIds, includesNames }: MappingRequest = { metricIds: SPEAKER_METRIC_IDS, includesNames: true },
): SpeakerMappings {
  const createNamer = (text: ScoredText): SpeakerNamer =>
    includesNames ? (speaker) => speaker : createAnonymousNamer(text);
  const mappings: SpeakerMappings = {};
  for (const id of metricIds) {
    const [requirement, listPairs] = MAPPERS[id];
    if (getSpeakerDataStatus(comparison, requirement) !== 'complete') continue;
    const [nameReference, nameHypothesis] = [
      createNamer(getWrittenText(comparison, 'reference')),
      createNamer(comparison.hypothesis),
    ];
    mappings[id] = listPairs(comparison, settings).map(({ reference, hypothesis }) => ({
      reference: nameReference(reference),
      hypothesis: nameHypothesis(hypothesis),
    }));
  }
  return mappings;
}

/** Returns the mappings by recording and engine. */
export function listSpeakerMappings(
  { recordings, settings }: ComparedBatch,
  request: MappingRequest,
): SpeakerMappings[][] {
  return recordings.map(({ comparisons }) =>
    comparisons.map((comparison) => getSpeakerMappings(comparison, settings, request)),
  );
}
