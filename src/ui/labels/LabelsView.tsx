import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Scores } from '../../core/metrics/scores';
import { findUnlabeledItem } from '../../core/review/labeling/judgments';
import { editLabeling, useLabeling } from '../../state/labeling';
import { useViewState } from '../../state/view-state';
import { EmptyState } from '../controls/EmptyState';
import { Checkbox, SegmentedControl } from '../controls/fields';
import { AgreementPanel } from './AgreementPanel';
import { EarlierSamples } from './EarlierSamples';
import { CorrectionQueue } from './CorrectionQueue';
import { LabelingPanel } from './LabelingPanel';
import { LabelResults } from './LabelResults';
import styles from './labels.module.css';
import { ReviewerForm } from './ReviewerForm';
import { ReviewersPanel } from './ReviewersPanel';
import { SampleForm } from './SampleForm';
import { SchemeEditor } from './SchemeEditor';
import { SettlementQueue } from './SettlementQueue';

const TABS = [
  { value: 'label', label: 'Label' },
  { value: 'results', label: 'Results' },
  { value: 'reviewers', label: 'Reviewers' },
  { value: 'setup', label: 'Scheme and sample' },
];

const blindPlaceholder = (
  <EmptyState icon={EyeOff} title="Hidden while you label blind">
    Engine names and other reviewers’ labels appear when you have labelled the whole sample, or untick Blind.
  </EmptyState>
);

export default function LabelsView({ scores }: { scores: Scores }): ReactNode {
  const labeling = useLabeling();
  const [tab, setTab] = useViewState('labels.tab', 'label');
  const { sample, activeReviewer, isBlind } = labeling;
  if (!activeReviewer) return <ReviewerForm />;
  const setup = (
    <>
      <SampleForm scores={scores} onDrawn={() => setTab('label')} />
      <EarlierSamples onReopened={() => setTab('label')} />
      <SchemeEditor />
    </>
  );
  if (!sample) return setup;
  const isHidden = isBlind && findUnlabeledItem(labeling) >= 0;
  return (
    <>
      <div className={`row ${styles.spread}`}>
        <SegmentedControl label="Part of the labelling" value={tab} choices={TABS} onChange={setTab} />
        <Checkbox
          checked={isBlind}
          onChange={(checked) => editLabeling('changing blind mode', (current) => ({ ...current, isBlind: checked }))}
        >
          Blind
        </Checkbox>
      </div>
      {tab === 'label' && <LabelingPanel key={activeReviewer} sample={sample} onFinished={() => setTab('results')} />}
      {tab === 'results' && (isHidden ? blindPlaceholder : <LabelResults scores={scores} />)}
      {tab === 'reviewers' && (
        <>
          <ReviewersPanel />
          <CorrectionQueue />
          {isHidden ? (
            labeling.reviewers.some(({ name }) => name !== activeReviewer) && blindPlaceholder
          ) : (
            <>
              <AgreementPanel />
              <SettlementQueue sample={sample} />
            </>
          )}
        </>
      )}
      {tab === 'setup' && setup}
    </>
  );
}
