import type { Transcript } from '../../model/study';
import { hasLabeledLines } from '../../normalization/rules/speakers';
import type { ScoredText } from '../../normalization/token';
import { memoizeByReference } from '../../utils/memoize';
import type { Comparison } from '../comparison';
import type { Plan } from '../plan';
import { getSpeakerIndex, getSpeakerTurns } from '../speakers';
import { MAX_SPEAKERS } from './speaker-mapping';
import { getSpeakerSegments, getWrittenText } from './speaker-segments';

/** The data that a speaker metric requires on both sides, as its messages name them. */
export const SPEAKER_REQUIREMENTS = {
  speakerWords: 'words with speakers',
  timedSpeakerWords: 'words with speakers and times',
  speakerSegments: 'speakers with start and end times',
} as const;

export type SpeakerRequirement = keyof typeof SPEAKER_REQUIREMENTS;

/** A recording whose reference lacks the data is skipped. One whose hypothesis lacks it leaves the engine no value. */
export type SpeakerDataStatus = 'complete' | 'referenceLacks' | 'hypothesisLacks' | 'overLimit';

const hasStartTimes = ({ spans }: Transcript): boolean =>
  spans?.some(({ startTime }) => startTime !== undefined) ?? false;

/** Returns 0 if `text` does not meet `requirement`. */
function countSpeakers(text: ScoredText, requirement: SpeakerRequirement): number {
  if (requirement === 'speakerSegments')
    return new Set(getSpeakerSegments(text.transcript).map(({ speaker }) => speaker)).size;
  if (requirement === 'timedSpeakerWords' && !hasStartTimes(text.transcript)) return 0;
  return getSpeakerTurns(text).length === 0 ? 0 : getSpeakerIndex(text).speakers.length;
}

/** An empty hypothesis is complete: all of the reference is missed. */
export function getSpeakerDataStatus(comparison: Comparison, requirement: SpeakerRequirement): SpeakerDataStatus {
  const { hypothesis } = comparison;
  const referenceCount = countSpeakers(getWrittenText(comparison, 'reference'), requirement);
  if (referenceCount === 0) return 'referenceLacks';
  const hypothesisCount = countSpeakers(hypothesis, requirement);
  if (hypothesisCount === 0 && hypothesis.tokens.length > 0) return 'hypothesisLacks';
  return Math.max(referenceCount, hypothesisCount) > MAX_SPEAKERS ? 'overLimit' : 'complete';
}

/** Labels are searched for in this many recordings, spread evenly, because the search reads all of their text. */
const MAX_SEARCHED_RECORDINGS = 40;

function meetsRequirement(transcript: Transcript, requirement: SpeakerRequirement, searchesLabels: boolean): boolean {
  const { text, spans, wordlessSegments } = transcript;
  if (requirement === 'speakerSegments')
    return Boolean(
      wordlessSegments?.length ||
      spans?.some((span) => span.speaker && span.startTime !== undefined && span.endTime !== undefined),
    );
  if (requirement === 'timedSpeakerWords' && !hasStartTimes(transcript)) return false;
  return Boolean(spans?.some(({ speaker }) => speaker)) || (searchesLabels && hasLabeledLines(text));
}

function findUnmetReason({ recordings, settings }: Plan, requirement: SpeakerRequirement): string | null {
  const stride = Math.ceil(recordings.length / MAX_SEARCHED_RECORDINGS);
  let hasReference = false;
  const isMet = recordings.some(({ reference, hypotheses }, index) => {
    const searchesLabels = index % stride === 0 && settings.rules.includes('speakers');
    if (!meetsRequirement(reference, requirement, searchesLabels)) return false;
    hasReference = true;
    return hypotheses.some((hypothesis) => meetsRequirement(hypothesis, requirement, searchesLabels));
  });
  if (isMet) return null;
  return `${hasReference ? 'No engine has' : 'The reference has no'} ${SPEAKER_REQUIREMENTS[requirement]}.`;
}

const getUnmetReasons = memoizeByReference((_plan: Plan) => new Map<SpeakerRequirement, string | null>());

/** Returns why no recording of `plan` meets `requirement`, or null if one does. It aligns nothing. */
export function explainUnmetRequirement(plan: Plan, requirement: SpeakerRequirement): string | null {
  return getUnmetReasons(plan).getOrInsertComputed(requirement, () => findUnmetReason(plan, requirement));
}

/** True if `plan` meets the requirement of at least one speaker metric. */
export function hasSpeakerData(plan: Plan): boolean {
  const requirements = Object.keys(SPEAKER_REQUIREMENTS) as SpeakerRequirement[];
  return requirements.some((requirement) => explainUnmetRequirement(plan, requirement) === null);
}
