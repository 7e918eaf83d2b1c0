import { Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { PlannedEngine, Study } from '../../core/model/study';
import { getFeatureAnswer, getScorecard, getVendor } from '../../core/scorecard/candidates';
import type { VendorFeature, Vendor } from '../../core/model/scorecard';
import { useViewState } from '../../state/view-state';
import { Button, IconButton } from '../controls/Button';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { Checkbox, Select } from '../controls/fields';
import { Section } from '../controls/Section';
import { AmountField } from './AmountField';
import {
  addFeature,
  editScorecard,
  editVendor,
  removeFeature,
  setFeatureRequired,
  withRecordEntry,
} from './edit-scorecard';
import styles from './vendors.module.css';
import { EngineName } from '../controls/EngineName';
import { useEngineOrder } from '../controls/use-engine-order';
import { useIncrementalCount } from '../controls/use-incremental-count';
import { createEngineNameColumn } from '../controls/engine-columns';

/** A field that is entered for every vendor. */
interface OfferField {
  key: string;
  heading: ReactNode;
  renderInput: (engine: string, vendor: Vendor) => ReactNode;
}

const ENGINES_PER_FRAME = 12;

const BLANK_OPTION = { value: '', label: '–' };
const BOOLEAN_OPTIONS = [BLANK_OPTION, { value: 'true', label: 'Yes' }, { value: 'false', label: 'No' }];
const RATING_OPTIONS = [
  BLANK_OPTION,
  ...['poor', 'weak', 'fair', 'good', 'best'].map((label, index) => ({
    value: `${index + 1}`,
    label: `${index + 1} ${label}`,
  })),
];

function renderHeading(name: string, unit: string): ReactNode {
  return (
    <>
      {name} <span className={`muted small ${styles.unit}`}>{unit}</span>
    </>
  );
}

function createAmountField(field: 'price' | 'turnaround', name: string, unit: string): OfferField {
  return {
    key: field,
    heading: renderHeading(name, unit),
    renderInput: (engine, vendor) => (
      <AmountField
        label={`${name}, ${engine}`}
        value={vendor[field]}
        kind={field === 'turnaround' ? 'duration' : 'decimal'}
        onChange={(value) => editVendor(engine, `the ${field}`, () => ({ [field]: value }))}
      />
    ),
  };
}

const SUPPORT_FIELD: OfferField = {
  key: 'support',
  heading: renderHeading('Support', 'your rating'),
  renderInput: (engine, { support }) => (
    <Select
      hideLabel
      label={`Support, ${engine}`}
      value={String(support ?? '')}
      choices={RATING_OPTIONS}
      onChange={(rating) => editVendor(engine, 'support', () => ({ support: rating ? Number(rating) : null }))}
    />
  ),
};

function FeatureHeading({ feature }: { feature: VendorFeature }): ReactNode {
  return (
    <>
      <span className={styles.featureName}>
        <bdi>{feature.name}</bdi>
        <IconButton icon={X} label={`Remove ${feature.name}`} onClick={() => removeFeature(feature)} />
      </span>
      <Checkbox
        aria-label={`${feature.name} is a must-have`}
        checked={feature.required}
        onChange={(required) => setFeatureRequired(feature, required)}
      >
        Must-have
      </Checkbox>
    </>
  );
}

function createFeatureField(feature: VendorFeature): OfferField {
  return {
    key: `feature ${feature.id}`,
    heading: <FeatureHeading feature={feature} />,
    renderInput: (engine, vendor) => (
      <Select
        hideLabel
        label={`${feature.name}, ${engine}`}
        value={String(getFeatureAnswer(vendor, feature) ?? '')}
        choices={BOOLEAN_OPTIONS}
        onChange={(answer) =>
          editVendor(engine, feature.name, ({ features }) => ({
            features: withRecordEntry(features, feature.id, answer ? answer === 'true' : null),
          }))
        }
      />
    ),
  };
}

function NewFeatureForm({ features }: { features: VendorFeature[] }): ReactNode {
  const [text, setText] = useState('');
  const name = text.trim();
  const isDuplicate = features.some((feature) => feature.name.toLowerCase() === name.toLowerCase());
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault();
        addFeature(name);
        setText('');
      }}
    >
      <input
        aria-label="New feature"
        placeholder="Another feature"
        dir="auto"
        maxLength={80}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <Button type="submit" icon={Plus} disabled={name === '' || isDuplicate}>
        Add to the checklist
      </Button>
      <span role="status" className="muted small">
        {isDuplicate && 'That is on the checklist already.'}
      </span>
    </form>
  );
}

export const PRICE_LIST_ID = 'vendor-prices';

function PriceList({ study, engines }: { study: Study; engines: PlannedEngine[] }): ReactNode {
  const { heading, renderInput } = createAmountField('price', 'Price per hour', getScorecard(study).currency);
  return (
    <div>
      <h3>{heading}</h3>
      <ul id={PRICE_LIST_ID} className={styles.prices}>
        {engines.map((engine) => (
          <li key={engine.name}>
            {renderInput(engine.name, getVendor(study, engine.name))}
            <EngineName engine={engine} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Returns whether anything but a price has been entered. */
function hasOfferDetails(study: Study): boolean {
  return (
    getScorecard(study).features.some(({ required }) => required) ||
    study.engines.some(
      ({ vendor }) =>
        vendor && ((vendor.turnaround ?? vendor.support) !== null || Object.keys(vendor.features).length > 0),
    )
  );
}

export function VendorOffers({ study, engines }: { study: Study; engines: PlannedEngine[] }): ReactNode {
  const { currency, features } = getScorecard(study);
  const [isExpanded, setExpanded] = useViewState('vendors.details', hasOfferDetails(study));
  const engineCount = useIncrementalCount(engines.length, ENGINES_PER_FRAME, ENGINES_PER_FRAME);
  const rankedEngines = useEngineOrder(engines)
    .slice(0, engineCount)
    .map((index) => engines[index]!);
  const rowCount = useIncrementalCount(
    isExpanded ? engines.length : ENGINES_PER_FRAME,
    ENGINES_PER_FRAME,
    ENGINES_PER_FRAME,
  );
  const fields = [
    createAmountField('turnaround', 'Turnaround', 'minutes'),
    SUPPORT_FIELD,
    ...features.map(createFeatureField),
  ];
  const columns: TableColumn<PlannedEngine>[] = [
    createEngineNameColumn((engine) => engine),
    ...fields.map(({ key, heading, renderInput }): TableColumn<PlannedEngine> => ({
      id: key,
      header: heading,
      renderCell: ({ name }) => renderInput(name, getVendor(study, name)),
    })),
  ];
  return (
    <Section
      title="What each vendor offers"
      description="From your own quotes and trials, for an hour of audio. Leave blank what you do not know: a blank is never taken as zero."
      controls={
        <label className={styles.currency}>
          <span className="muted">Currency</span>
          <input
            value={currency}
            maxLength={6}
            onChange={({ target }) => editScorecard('changing the currency', () => ({ currency: target.value }))}
          />
        </label>
      }
    >
      <PriceList study={study} engines={rankedEngines} />
      <details open={isExpanded} onToggle={({ currentTarget }) => setExpanded(currentTarget.open)}>
        <summary>Turnaround, support and features</summary>
        <div className={`stack ${styles.offers}`}>
          <DataTable
            label="Offers"
            columns={columns}
            rows={rankedEngines.slice(0, rowCount)}
            getRowKey={({ name }) => name}
            visibleRowCount={engines.length}
          />
          <NewFeatureForm features={features} />
        </div>
      </details>
    </Section>
  );
}
