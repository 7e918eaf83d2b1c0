import { MAX_SPEAKERS } from '../comparison/diarization/speaker-mapping';
import { explainUnmetRequirement, SPEAKER_REQUIREMENTS } from '../comparison/diarization/support';
import type { SpeakerMetricId } from '../model/metric-ids';
import { formatCount, formatQuantity } from '../utils/format';
import {
  cpwerCounter,
  derCounter,
  tcpwerCounter,
  wderCounter,
  type SpeakerCounter,
  type SpeakerWordTerm,
} from './counters/speaker-errors';
import { definePooledRate, type Counts, type Metric, type RateTerms } from './metric';
import { getTokenNote } from './notes';

type SharedParts<Id extends string> = Omit<Metric<Id>, 'name' | 'shortName' | 'meaning' | 'formatFormula'>;

/** The rate is null if the hypothesis lacks the data in any recording, so that all engines are scored on the same ones. */
function defineSpeakerRate<Id extends string, Term extends string>(
  counter: SpeakerCounter<Id, Term>,
  computeTerms: (counts: Counts) => RateTerms,
  units: [numerator: string, denominator: string],
): SharedParts<Id> {
  const { id, requirement } = counter;
  const data = SPEAKER_REQUIREMENTS[requirement];
  function explainUnscored(counts: Counts): string | null {
    const [incompleteCount, overLimitCount] = [
      counter.readCount(counts, 'Incomplete'),
      counter.readCount(counts, 'OverLimit'),
    ];
    if (incompleteCount > 0) return `The engine has no ${data} in ${formatQuantity(incompleteCount, 'recording')}.`;
    return overLimitCount > 0
      ? `${formatQuantity(overLimitCount, 'recording has', 'recordings have')} more than ${MAX_SPEAKERS} speakers.`
      : null;
  }
  return {
    id,
    group: 'Speakers',
    better: 'lower',
    getCounters: () => [counter],
    ...definePooledRate((counts) => (explainUnscored(counts) ? [0, 0] : computeTerms(counts)), ...units),
    explainNull: (counts) => explainUnscored(counts) ?? `It needs whole recordings that have ${data} on both sides.`,
    explainUnsupported: (plan) => explainUnmetRequirement(plan, requirement),
  };
}

function defineSpeakerWordRate<Id extends string>(
  counter: SpeakerCounter<Id, SpeakerWordTerm>,
): SharedParts<Id> & Pick<Metric, 'formatFormula'> {
  const computeTerms = (counts: Counts): RateTerms => [
    counter.readCount(counts, 'Errors'),
    counter.readCount(counts, 'Words'),
  ];
  return {
    ...defineSpeakerRate(counter, computeTerms, ['errors', 'words']),
    unbounded: true,
    formatFormula(counts) {
      const [errors, words] = computeTerms(counts);
      return `${formatQuantity(errors, 'error')} between mapped speakers ÷ ${formatCount(words)} in the reference`;
    },
    getDetails(counts) {
      const [missedCount, addedCount] = [
        counter.readCount(counts, 'MissedSpeakers'),
        counter.readCount(counts, 'AddedSpeakers'),
      ];
      return [
        formatQuantity(counter.readCount(counts, 'Errors'), 'error'),
        ...(missedCount > 0 ? [`${formatQuantity(missedCount, 'speaker')} missed`] : []),
        ...(addedCount > 0 ? [`${formatQuantity(addedCount, 'speaker')} added`] : []),
      ];
    },
  };
}

export const cpwer: Metric<'cpwer'> = {
  ...defineSpeakerWordRate(cpwerCounter),
  name: 'Per-speaker WER',
  shortName: 'cpWER',
  meaning:
    'The word error rate when each speaker’s words are compared with those of the engine’s best-matching speaker.',
  getNote: getTokenNote,
};

const tcpwer: Metric<'tcpwer'> = {
  ...defineSpeakerWordRate(tcpwerCounter),
  name: 'Time-constrained WER',
  shortName: 'tcpWER',
  meaning: 'cpWER in which a word is right only if the engine also puts it near the right time.',
  getNote: (_counts, { tcpwerCollar }) => `With a collar of ${tcpwerCollar} s.`,
};

const getWderTerms = (counts: Counts): RateTerms => [
  wderCounter.readCount(counts, 'Errors'),
  wderCounter.readCount(counts, 'Words'),
];

const wder: Metric<'wder'> = {
  ...defineSpeakerRate(wderCounter, getWderTerms, ['misattributed words', 'words']),
  name: 'Word diarization error rate',
  shortName: 'WDER',
  meaning: 'The share of the right and substituted words that the engine gave to the wrong speaker.',
  formatFormula(counts) {
    const [errors, words] = getWderTerms(counts);
    return `${formatCount(errors)} given to the wrong speaker ÷ ${formatCount(words)} right or substituted`;
  },
  getDetails: (counts) => [`${formatCount(getWderTerms(counts)[0])} given to the wrong speaker`],
};

const DER_ERROR_TERMS = ['Missed', 'Added', 'Confused'] as const;
const formatSeconds = (seconds: number): string => `${formatCount(Number(seconds.toFixed(1)))} s`;
const listDerErrors = (counts: Counts): string[] =>
  DER_ERROR_TERMS.map((term) => `${formatSeconds(derCounter.readCount(counts, term))} ${term.toLowerCase()}`);

export const der: Metric<'der'> = {
  ...defineSpeakerRate(
    derCounter,
    (counts) => [
      DER_ERROR_TERMS.reduce((sum, term) => sum + derCounter.readCount(counts, term), 0),
      derCounter.readCount(counts, 'Time'),
    ],
    ['wrong seconds', 'seconds'],
  ),
  name: 'Diarization error rate',
  shortName: 'DER',
  meaning:
    'How much speaking time was missed, added or given to the wrong speaker, for each second that someone spoke.',
  unbounded: true,
  formatFormula: (counts) =>
    `(${listDerErrors(counts).join(' + ')}) ÷ ${formatSeconds(derCounter.readCount(counts, 'Time'))} of speech`,
  getDetails: listDerErrors,
  getNote: (_counts, { derCollar }) =>
    `Overlap included, with ${derCollar > 0 ? `a collar of ${derCollar} s` : 'no collar'}.`,
};

export const SPEAKER_METRICS: readonly Metric<SpeakerMetricId>[] = [cpwer, tcpwer, wder, der];
