import { useDeferredValue, type ComponentType, type ReactNode } from 'react';
import type { Metric } from '../../core/metrics/metric';
import type { Scores } from '../../core/metrics/scores';
import { BreakdownPanel } from '../breakdown/BreakdownPanel';
import { CriticalRateTable } from '../critical/CriticalRateTable';
import { SignificancePanel } from '../significance/SignificancePanel';
import { SegmentedControl } from '../controls/fields';
import { RuleAblationPanel } from '../normalization/RuleAblationPanel';
import { EngineTable } from './EngineTable';
import { RecordingTable } from './RecordingTable';
import { useViewState } from '../../state/view-state';

interface PanelProps {
  scores: Scores;
  primaryMetrics: Metric[];
}

function ScoreTables(props: PanelProps): ReactNode {
  return (
    <>
      <EngineTable {...props} />
      <RecordingTable {...props} />
    </>
  );
}

const PANELS: { label: string; Panel: ComponentType<PanelProps> }[] = [
  { label: 'Engines and recordings', Panel: ScoreTables },
  { label: 'Critical errors', Panel: CriticalRateTable },
  { label: 'Certainty', Panel: SignificancePanel },
  { label: 'Breakdown', Panel: BreakdownPanel },
  { label: 'Rule by rule', Panel: RuleAblationPanel },
];

/** Renders one panel at a time, so that only the visible panel is computed. */
export function DetailPanels(props: PanelProps): ReactNode {
  const [selectedLabel, setSelectedLabel] = useViewState('overview.panel', '');
  const panel = PANELS.find(({ label }) => label === selectedLabel) ?? PANELS[0]!;
  const { Panel } = useDeferredValue(panel);
  return (
    <>
      <SegmentedControl
        label="A closer look"
        value={panel.label}
        choices={PANELS.map(({ label }) => ({ value: label, label }))}
        onChange={setSelectedLabel}
      />
      <Panel {...props} />
    </>
  );
}
