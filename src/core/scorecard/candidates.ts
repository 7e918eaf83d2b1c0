import type { Study } from '../model/study';
import { getCriteria, type Criterion, type CriterionValues } from './criteria';
import type { EngineMeasurement } from './measurements';
import { BLANK_VENDOR, DEFAULT_SCORECARD, type VendorFeature, type Scorecard, type Vendor } from '../model/scorecard';

/** An engine with its measurements and vendor data, checked against the requirements. */
export interface VendorCandidate extends Omit<EngineMeasurement, 'values'> {
  vendor: Vendor;
  values: CriterionValues & { cost: number | null };
  /** The requirements that it fails, which disqualify it. */
  failedRequirements: string[];
  /** `failedRequirements`, each with the engine's value where it has one. */
  failureReasons: string[];
  /** The requirements for which its value is blank. */
  unconfirmedRequirements: string[];
}

export function getScorecard(study: Study): Scorecard {
  return study.scorecard ?? DEFAULT_SCORECARD;
}

export function getVendor(study: Study, engineName: string): Vendor {
  return study.engines.find(({ name }) => name === engineName)?.vendor ?? BLANK_VENDOR;
}

/** Whether the user has edited the scorecard, so that it belongs in a report. */
export function hasScorecard(study: Study): boolean {
  return study.scorecard !== undefined || study.engines.some(({ vendor }) => vendor !== undefined);
}

export function getFeatureAnswer({ features }: Vendor, { id }: VendorFeature): boolean | null {
  return Object.hasOwn(features, id) ? features[id]! : null;
}

export interface VendorRequirement {
  /** Such as "Cost at most $1.00/h". */
  label: string;
  /** Absent for a feature. */
  formatValue?: (values: CriterionValues) => string;
  /** Null where the value is blank. */
  isMet(values: CriterionValues, vendor: Vendor): boolean | null;
}

/** A limit typed as 14.3 % must admit a rate of 143 in 1,000. */
const EPSILON = 1e-12;

export function getVendorRequirements(
  { limits, features, currency }: Scorecard,
  criteria: readonly Criterion[],
): VendorRequirement[] {
  const valueRequirements = criteria.flatMap((criterion): VendorRequirement[] => {
    const { id, name, better } = criterion;
    const limit = limits[id];
    if (limit === undefined || !criterion.limit) return [];
    const label = `${name} at ${better === 'lower' ? 'most' : 'least'} ${criterion.format(limit, currency)}`;
    const isWithinLimit = (value: number): boolean => (better === 'lower' ? value - limit : limit - value) <= EPSILON;
    return [
      {
        label,
        formatValue: (values) => criterion.format(values[id]!, currency),
        isMet: (values) => (typeof values[id] === 'number' ? isWithinLimit(values[id]) : null),
      },
    ];
  });
  const featureRequirements = features
    .filter(({ required }) => required)
    .map((feature): VendorRequirement => ({
      label: feature.name,
      isMet: (_, vendor) => getFeatureAnswer(vendor, feature),
    }));
  return [...valueRequirements, ...featureRequirements];
}

export function createVendorCandidates(measurements: readonly EngineMeasurement[], study: Study): VendorCandidate[] {
  const requirements = getVendorRequirements(getScorecard(study), getCriteria(measurements[0]?.values));
  return measurements.map((measurement) => {
    const vendor = getVendor(study, measurement.engine.name);
    const { price: cost, turnaround, support } = vendor;
    // The ranking counts features, because it determines which are answered for every eligible engine.
    const values = { ...measurement.values, cost, turnaround, support, features: null };
    const getRequirementLabels = (outcome: false | null): string[] =>
      requirements.filter((requirement) => requirement.isMet(values, vendor) === outcome).map(({ label }) => label);
    return {
      ...measurement,
      vendor,
      values,
      failedRequirements: getRequirementLabels(false),
      failureReasons: requirements
        .filter((requirement) => requirement.isMet(values, vendor) === false)
        .map(({ label, formatValue }) => (formatValue ? `${label} (it has ${formatValue(values)})` : label)),
      unconfirmedRequirements: getRequirementLabels(null),
    };
  });
}
