import { formatCount, formatPercent } from '../utils/format';
import { formatPrice } from './amounts';
import { MAX_SUPPORT_RATING, CRITERION_IDS, type CriterionId, type FixedCriterionId } from '../model/scorecard';

export interface Criterion {
  id: CriterionId;
  name: string;
  meaning: string;
  better: 'lower' | 'higher';
  /** How a requirement is entered: its unit, and the factor applied to the stored value. Absent for features. */
  limit?: { unit: string; scale: number };
  /** Why the study gives no engine a value. Absent for what the user enters. */
  unmeasuredReason?: string;
  format(value: number, currency: string): string;
}

const RATE_FIELDS = { limit: { unit: '%', scale: 100 }, format: formatPercent };

function defineCriticalRate(name: string, meaning: string, unmeasuredReason: string): Omit<Criterion, 'id'> {
  return { name, meaning, better: 'lower', unmeasuredReason, ...RATE_FIELDS };
}

const DEFINITIONS: Record<FixedCriterionId, Omit<Criterion, 'id'>> = {
  wer: {
    name: 'Word errors',
    meaning: 'Word error rate overall',
    better: 'lower',
    unmeasuredReason: 'the reference is empty',
    ...RATE_FIELDS,
  },
  worstCase: {
    name: 'Worst case',
    meaning: 'On the worst tenth of recordings',
    better: 'lower',
    unmeasuredReason: 'it takes two recordings or more',
    ...RATE_FIELDS,
  },
  keywordRecall: {
    name: 'Keywords found',
    meaning: 'Keyword recall',
    better: 'higher',
    unmeasuredReason: 'no keyword is listed and said',
    ...RATE_FIELDS,
  },
  punctuation: {
    name: 'Punctuation',
    meaning: 'Punctuation error rate',
    better: 'lower',
    unmeasuredReason: 'the reference has no punctuation',
    ...RATE_FIELDS,
  },
  speakers: {
    name: 'Speakers',
    meaning: 'Who said what',
    better: 'lower',
    unmeasuredReason: 'it takes speakers in both the reference and the engines’ transcripts',
    ...RATE_FIELDS,
  },
  failures: {
    name: 'Failures',
    meaning: 'Recordings that it did not usefully transcribe',
    better: 'lower',
    limit: { unit: 'failed', scale: 1 },
    format: formatCount,
  },
  negationErrorRate: defineCriticalRate('Negation errors', 'Negations lost or added', 'the reference has no negation'),
  numberErrorRate: defineCriticalRate(
    'Number errors',
    'Quantities changed, lost or added',
    'the reference has no number',
  ),
  nameErrorRate: defineCriticalRate('Name errors', 'Names with a wrong word', 'no name was found in the reference'),
  droppedWordRate: defineCriticalRate('Dropped passages', 'Words deleted in long runs', 'the reference is empty'),
  inventedWordRate: defineCriticalRate('Invented passages', 'Words inserted in long runs', 'the reference is empty'),
  loopWordRate: defineCriticalRate('Loops', 'Words in repeated phrases', 'the reference is empty'),
  cost: {
    name: 'Cost',
    meaning: 'Price for an hour of audio',
    better: 'lower',
    limit: { unit: '/h', scale: 1 },
    format: (price, currency) => `${formatPrice(price, currency)}/h`,
  },
  turnaround: {
    name: 'Turnaround',
    meaning: 'Minutes for an hour of audio',
    better: 'lower',
    limit: { unit: 'min', scale: 1 },
    format: (minutes) => `${formatCount(minutes)} min`,
  },
  support: {
    name: 'Support',
    meaning: `Your rating, from 1 to ${MAX_SUPPORT_RATING}`,
    better: 'higher',
    limit: { unit: `of ${MAX_SUPPORT_RATING}`, scale: 1 },
    format: (rating) => `${formatCount(rating)} of ${MAX_SUPPORT_RATING}`,
  },
  features: {
    name: 'Features',
    meaning: 'How many on the checklist',
    better: 'higher',
    format: formatCount,
  },
};

export const CRITERIA: readonly Criterion[] = CRITERION_IDS.map((id) => ({ id, ...DEFINITIONS[id] }));

/** An engine's value on each criterion. Null or absent is a blank. */
export type CriterionValues = Partial<Record<CriterionId, number | null>> & { wer: number | null };

const KEYWORD_GROUP_PREFIX = 'keywords:';

export function getKeywordCriterionId(groupName: string): CriterionId {
  return `${KEYWORD_GROUP_PREFIX}${groupName}`;
}

export function isKeywordCriterionId(id: string): boolean {
  return id.startsWith(KEYWORD_GROUP_PREFIX);
}

/** The fixed criteria, and after keyword recall one for each keyword group that `values` has. */
export function getCriteria(values: Partial<CriterionValues> = {}): Criterion[] {
  const groupCriteria = (Object.keys(values) as CriterionId[]).filter(isKeywordCriterionId).map((id) => ({
    ...DEFINITIONS.keywordRecall,
    id,
    name: `Keywords: ${id.slice(KEYWORD_GROUP_PREFIX.length)}`,
    meaning: 'Keyword recall in this group',
    unmeasuredReason: 'none of its keywords is said',
  }));
  return CRITERIA.flatMap((criterion) =>
    criterion.id === 'keywordRecall' ? [criterion, ...groupCriteria] : criterion,
  );
}
