import { getScorecard } from '../../core/scorecard/candidates';
import { BLANK_VENDOR, type VendorFeature, type Scorecard, type Vendor } from '../../core/model/scorecard';
import { editWorkspace, type EditOptions } from '../../state/workspace';

/** Consecutive edits with the same `label`, such as a slider's steps, are undone together. */
export function editScorecard(
  label: string,
  computeChanges: (scorecard: Scorecard) => Partial<Scorecard>,
  options: EditOptions = { coalesce: true },
): void {
  editWorkspace(
    label,
    ({ study }) => ({
      study: { ...study, scorecard: { ...getScorecard(study), ...computeChanges(getScorecard(study)) } },
    }),
    options,
  );
}

export function editVendor(
  engineName: string,
  subject: string,
  computeChanges: (vendor: Vendor) => Partial<Vendor>,
): void {
  const updateVendor = (vendor: Vendor = BLANK_VENDOR): Vendor => ({ ...vendor, ...computeChanges(vendor) });
  editWorkspace(
    `changing ${subject} for ${engineName}`,
    ({ study }) => ({
      study: {
        ...study,
        engines: study.engines.map((engine) =>
          engine.name === engineName ? { ...engine, vendor: updateVendor(engine.vendor) } : engine,
        ),
      },
    }),
    { coalesce: true },
  );
}

/** Returns `record` with `key` set to `value`, or without `key` if `value` is null. */
export function withRecordEntry<Value>(
  record: Partial<Record<string, Value>>,
  key: string,
  value: Value | null,
): Record<string, Value> {
  const { [key]: _replaced, ...otherEntries } = record;
  return (value === null ? otherEntries : { ...otherEntries, [key]: value }) as Record<string, Value>;
}

export function addFeature(name: string): void {
  // Random, so that a new feature never inherits the answers given for a removed one.
  const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
  editScorecard(`adding ${name}`, ({ features }) => ({ features: [...features, { id, name, required: false }] }), {});
}

export function removeFeature({ id, name }: VendorFeature): void {
  editScorecard(`removing ${name}`, ({ features }) => ({ features: features.filter((feature) => feature.id !== id) }), {
    announcement: `Removed ${name} from the checklist.`,
  });
}

export function setFeatureRequired({ id, name }: VendorFeature, required: boolean): void {
  editScorecard(`changing whether ${name} is a must-have`, ({ features }) => ({
    features: features.map((feature) => (feature.id === id ? { ...feature, required } : feature)),
  }));
}
