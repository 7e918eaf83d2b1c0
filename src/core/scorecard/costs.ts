import { getEngineLabel } from '../model/labels';
import type { PlannedEngine, Study } from '../model/study';
import { formatQuantity } from '../utils/format';
import { createVendorCandidates, getScorecard } from './candidates';
import type { EngineMeasurement } from './measurements';

export interface EngineCost {
  engine: PlannedEngine;
  wer: number | null;
  interval: EngineMeasurement['interval'];
  price: number | null;
  /** Null without a price or the hours. */
  monthlyCost: number | null;
  /** An engine that fails a requirement is not eligible, so it dominates no other. */
  isDisqualified: boolean;
  /**
   * Engines that are no more expensive and no less accurate, and better in one of the two, the most accurate first. Null
   * if it is not compared.
   */
  dominatedBy: PlannedEngine[] | null;
}

export function projectCosts(measurements: readonly EngineMeasurement[], study: Study): EngineCost[] {
  const { hoursPerMonth } = getScorecard(study);
  const engineCosts = createVendorCandidates(measurements, study).map(
    ({ engine, values: { wer, cost: price }, interval, failedRequirements }) => ({
      engine,
      wer,
      interval,
      price,
      monthlyCost: price === null || hoursPerMonth === null ? null : price * hoursPerMonth,
      isDisqualified: failedRequirements.length > 0,
    }),
  );
  const comparable = engineCosts.flatMap(({ engine, wer, price, isDisqualified }) =>
    wer === null || price === null || isDisqualified ? [] : [{ engine, wer, price }],
  );
  const findDominatingEngines = ({ wer, price }: { wer: number; price: number }): PlannedEngine[] =>
    comparable
      .filter((other) => other.wer <= wer && other.price <= price && (other.wer < wer || other.price < price))
      .sort((a, b) => a.wer - b.wer)
      .map(({ engine }) => engine);
  return engineCosts.map((engineCost) => {
    const entry = comparable.find(({ engine }) => engine === engineCost.engine);
    return { ...engineCost, dominatedBy: entry ? findDominatingEngines(entry) : null };
  });
}

export function describeDominance({ dominatedBy, price, isDisqualified }: EngineCost): string {
  if (isDisqualified) return 'Ruled out by a must-have';
  if (dominatedBy === null) return price === null ? 'No price entered' : 'No word error rate';
  const [first, ...others] = dominatedBy;
  if (!first) return 'Unbeaten';
  return `Beaten by ${getEngineLabel(first)}${others.length > 0 ? ` and ${formatQuantity(others.length, 'other')}` : ''}`;
}
