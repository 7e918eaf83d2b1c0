import type { Comparison } from '../../comparison/comparison';
import { measureSpeakerTimeErrors } from '../../comparison/diarization/speaker-time';
import {
  countSpeakerWordErrors,
  countTimedSpeakerWordErrors,
  type SpeakerWordErrors,
} from '../../comparison/diarization/speaker-words';
import { getSpeakerDataStatus, type SpeakerRequirement } from '../../comparison/diarization/support';
import { getWordAttribution } from '../../comparison/diarization/word-attribution';
import type { Settings } from '../../model/settings';
import type { Counter, Counts } from '../metric';

/** Recordings in which the hypothesis lacks the required data, and those with too many speakers. */
const STATUS_FIELDS = ['Incomplete', 'OverLimit'] as const;

/** Every field name is `id` followed by one of `Term` or `STATUS_FIELDS`. */
export interface SpeakerCounter<Id extends string, Term extends string> extends Counter {
  id: Id;
  requirement: SpeakerRequirement;
  readCount(counts: Counts, field: Term | (typeof STATUS_FIELDS)[number]): number;
}

function createSpeakerCounter<Id extends string, Term extends string>(
  id: Id,
  requirement: SpeakerRequirement,
  terms: readonly Term[],
  countTerms: (comparison: Comparison, settings: Settings) => Counts<Term>,
): SpeakerCounter<Id, Term> {
  const fields = [...terms, ...STATUS_FIELDS].map((field) => id + field);
  const zeroCounts = Object.fromEntries(fields.map((field) => [field, 0]));
  return {
    id,
    requirement,
    fields,
    readCount: (counts, field) => counts[id + field]!,
    count(comparison, settings) {
      const status = getSpeakerDataStatus(comparison, requirement);
      if (status === 'referenceLacks') return zeroCounts;
      if (status !== 'complete')
        return { ...zeroCounts, [id + (status === 'overLimit' ? 'OverLimit' : 'Incomplete')]: 1 };
      const counts = countTerms(comparison, settings);
      return { ...zeroCounts, ...Object.fromEntries(terms.map((term) => [id + term, counts[term]])) };
    },
  };
}

const WORD_TERMS = ['Errors', 'Words', 'MissedSpeakers', 'AddedSpeakers'] as const;
export type SpeakerWordTerm = (typeof WORD_TERMS)[number];

function sumSpeakerPairs(pairs: SpeakerWordErrors[]): Counts<SpeakerWordTerm> {
  return {
    Errors: pairs.reduce((sum, { errors }) => sum + errors, 0),
    Words: pairs.reduce((sum, { referenceWords }) => sum + referenceWords, 0),
    MissedSpeakers: pairs.filter(({ hypothesis }) => hypothesis === null).length,
    AddedSpeakers: pairs.filter(({ reference }) => reference === null).length,
  };
}

export const cpwerCounter = createSpeakerCounter('cpwer', 'speakerWords', WORD_TERMS, (comparison) =>
  sumSpeakerPairs(countSpeakerWordErrors(comparison)),
);

export const tcpwerCounter = createSpeakerCounter(
  'tcpwer',
  'timedSpeakerWords',
  WORD_TERMS,
  (comparison, { tcpwerCollar }) => sumSpeakerPairs(countTimedSpeakerWordErrors(comparison, tcpwerCollar)),
);

export const wderCounter = createSpeakerCounter('wder', 'speakerWords', ['Errors', 'Words'], (comparison) => {
  const { confusion, wrongSpeakerByStep } = getWordAttribution(comparison)!;
  return {
    Errors: wrongSpeakerByStep.filter((speaker) => speaker >= 0).length,
    Words: confusion.flat().reduce((sum, count) => sum + count, 0),
  };
});

export const derCounter = createSpeakerCounter(
  'der',
  'speakerSegments',
  ['Missed', 'Added', 'Confused', 'Time'],
  (comparison, { derCollar }) => {
    const { missed, added, confused, referenceTime } = measureSpeakerTimeErrors(comparison, derCollar);
    return { Missed: missed, Added: added, Confused: confused, Time: referenceTime };
  },
);
