import { Activity, useEffect, useRef, type ComponentType, type ReactNode } from 'react';
import type { Scores } from '../../core/metrics/scores';
import type { Plan } from '../../core/comparison/plan';
import { SegmentedControl } from '../controls/fields';
import { CriticalErrorsPanel } from '../critical/CriticalErrorsPanel';
import { Concordance } from './Concordance';
import { CharacterConfusions } from './CharacterConfusions';
import { useErrorsViewState, type ErrorsPanelId } from './view-state';
import { ForgivenDifferences } from './ForgivenDifferences';
import { FrequentErrors } from './FrequentErrors';
import { ErrorKindsPanel } from './ErrorKindsPanel';
import { LongRuns } from './LongRuns';
import { ReviewLog } from './ReviewLog';
import { EquivalenceSuggestions } from './EquivalenceSuggestions';
import { SuspectReferences } from './SuspectReferences';
import { ErrorTotals } from './ErrorTotals';

interface PanelProps {
  plan: Plan;
  scores: Scores;
}

function WorstErrors({ plan, scores }: PanelProps): ReactNode {
  return (
    <>
      <LongRuns plan={plan} />
      <FrequentErrors plan={plan} />
      <ErrorTotals scores={scores} />
    </>
  );
}

const PANELS: { value: ErrorsPanelId; label: string; Panel: ComponentType<PanelProps> }[] = [
  { value: 'frequent', label: 'Worst and commonest', Panel: WorstErrors },
  { value: 'critical', label: 'Critical', Panel: CriticalErrorsPanel },
  { value: 'kinds', label: 'Kinds', Panel: ErrorKindsPanel },
  { value: 'confusions', label: 'Characters', Panel: CharacterConfusions },
  { value: 'suspects', label: 'Suspect reference', Panel: SuspectReferences },
  { value: 'suggestions', label: 'Suggestions', Panel: EquivalenceSuggestions },
  { value: 'forgiven', label: 'Forgiven', Panel: ForgivenDifferences },
  { value: 'review', label: 'Corrections and notes', Panel: ReviewLog },
];

/** Renders one panel at a time, so that only the visible panel is computed. */
export default function ErrorsView({ scores }: { scores: Scores }): ReactNode {
  const { plan } = scores;
  const panel = useErrorsViewState((viewState) => viewState.panel);
  const selectedError = useErrorsViewState((viewState) => viewState.selectedError);
  const { Panel } = PANELS.find(({ value }) => value === panel)!;

  // Closing a concordance returns focus to the row that opened it.
  const openerRef = useRef<EventTarget | null>(null);
  useEffect(() => {
    if (!selectedError && openerRef.current instanceof HTMLElement) openerRef.current.focus();
  }, [selectedError]);

  return (
    <>
      <SegmentedControl
        label="Part of the error analysis"
        value={panel}
        choices={PANELS}
        onChange={(value) => useErrorsViewState.setState({ panel: value, selectedError: null })}
      />
      {selectedError && <Concordance plan={plan} error={selectedError} />}
      <Activity mode={selectedError ? 'hidden' : 'visible'}>
        <div className="stack" onFocus={(event) => (openerRef.current = event.target)}>
          <Panel plan={plan} scores={scores} />
        </div>
      </Activity>
    </>
  );
}
