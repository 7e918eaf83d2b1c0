import { describeFailure } from '../analysis/failures/describe-failures';
import type { Plan } from '../comparison/plan';
import type { Failure } from '../model/failure-kinds';
import { formatCount, formatList, formatQuantity } from '../utils/format';
import type { GateCheck, GateOptions } from './gate-types';
import type { PairPlan } from './pair-plan';

const MAX_LISTED_RECORDINGS = 10;

export function checkMissing({ baselineMissingIds, candidateMissingIds }: PairPlan): {
  check: GateCheck;
  missing: string[];
} {
  const missing = [...candidateMissingIds.difference(baselineMissingIds)];
  const check: GateCheck = {
    kind: 'missing',
    name: 'Missing transcripts',
    status: missing.length > 0 ? 'failed' : 'passed',
    baseline: baselineMissingIds.size,
    candidate: candidateMissingIds.size,
    message:
      missing.length > 0
        ? `The candidate lacks ${formatQuantity(missing.length, 'transcript')} that the baseline has: ${formatList(missing, MAX_LISTED_RECORDINGS)}.`
        : 'The candidate has every transcript that the baseline has.',
  };
  return { check, missing };
}

export function checkNewFailures(
  plan: Plan,
  failures: readonly Failure[],
  { baseline, candidate, maxNewFailures = 0 }: GateOptions,
): { check: GateCheck; newFailures: Failure[] } {
  const baselineIds = new Set(failures.filter(({ engine }) => engine === baseline).map(({ recording }) => recording));
  // `checkMissing` reports absent transcripts, and `maxNewFailures` does not allow them.
  const candidateFailures = failures.filter(
    ({ engine, kind }) => engine === candidate && kind !== 'missing' && kind !== 'jobFailed',
  );
  const newFailures = candidateFailures.filter(({ recording }) => !baselineIds.has(recording));
  const labels = newFailures.map((failure) => `${failure.recording} (${describeFailure(failure, plan)})`);
  const check: GateCheck = {
    kind: 'newFailures',
    name: 'Failed recordings',
    status: newFailures.length > maxNewFailures ? 'failed' : 'passed',
    baseline: baselineIds.size,
    candidate: candidateFailures.length,
    limit: maxNewFailures,
    message:
      newFailures.length > 0
        ? `${formatQuantity(newFailures.length, 'new failure')}, with ${formatCount(maxNewFailures)} allowed: ${formatList(labels, MAX_LISTED_RECORDINGS)}.`
        : 'The candidate fails no recording that the baseline transcribes.',
  };
  return { check, newFailures };
}
