import { rollups } from 'd3-array';
import { useCallback, type ReactNode } from 'react';
import type { KeywordRow } from '../../core/analysis/keywords/keywords';
import type { KeywordOutcome } from '../../core/comparison/keyword-spotting';
import { type LocatedExcerpts } from '../../core/comparison/alignment-excerpts';
import type { Plan } from '../../core/comparison/plan';
import type { Runner } from '../../core/comparison/runner';
import { formatCount, truncateText } from '../../core/utils/format';
import { useJob } from '../../state/use-job';
import { Dialog } from '../controls/Dialog';
import { SegmentedControl, Select } from '../controls/fields';
import { JobView } from '../controls/job-status';
import { ExcerptTable } from '../metric-details/ExcerptTable';
import { listKeywordMatchesJob } from '../../core/analysis/keywords/jobs';
import { useEngineChoices } from '../controls/use-engine-order';

export const KEYWORD_OUTCOME_LABELS: Record<KeywordOutcome, string> = {
  misses: 'Missed',
  falseAlarms: 'False alarms',
  hits: 'Found',
};

/** Stored in the history entry, so it identifies a term by index and not by its text. */
export interface KeywordSelection {
  scope: KeywordRow['scope'];
  engine: string;
  outcome?: KeywordOutcome;
}

const MAX_CONFUSIONS = 6;

/** The most frequent texts aligned with a term's errors. */
function TermConfusions({
  excerptList,
  outcome,
}: {
  excerptList: LocatedExcerpts;
  outcome: KeywordOutcome;
}): ReactNode {
  const counts = rollups(
    excerptList.excerpts,
    (group) => group.length,
    ({ reference: referenceQuote, hypothesis: hypothesisQuote }) =>
      (outcome === 'misses' ? hypothesisQuote : referenceQuote).text,
  ).sort((a, b) => b[1] - a[1]);
  return (
    <p>
      <span className="muted">{outcome === 'misses' ? 'Written instead: ' : 'Really said: '}</span>
      {counts.slice(0, MAX_CONFUSIONS).map(([text, count], index) => (
        <span key={text}>
          {index > 0 && ', '}
          {text ? <bdi>“{truncateText(text, 40)}”</bdi> : 'nothing'} <span className="muted figures">×{count}</span>
        </span>
      ))}
    </p>
  );
}

interface SpottingDialogProps {
  plan: Plan;
  row: KeywordRow;
  selection: KeywordSelection;
  /** Null closes the dialog. */
  onChange: (selection: KeywordSelection | null) => void;
}

export function SpottingDialog({ plan, row: { name, engines }, selection, onChange }: SpottingDialogProps): ReactNode {
  const { scope } = selection;
  const outcomes = Object.keys(KEYWORD_OUTCOME_LABELS) as KeywordOutcome[];
  const engineChoices = useEngineChoices(plan.engines);
  const engine = Math.max(
    0,
    plan.engines.findIndex((candidate) => candidate.name === selection.engine),
  );
  const outcome = selection.outcome ?? outcomes.find((kind) => engines[engine]![kind] > 0) ?? 'misses';
  const job = useJob(
    useCallback(
      async (runner: Runner) => {
        const excerptList = await runner.analyze(listKeywordMatchesJob, plan, { scope, engine, outcome });
        return { excerptList, engine, outcome };
      },
      [plan, scope, engine, outcome],
    ),
  );
  return (
    <Dialog wide title={<bdi>{name}</bdi>} onClose={() => onChange(null)}>
      <div className="row">
        {plan.engines.length > 1 && (
          <Select
            label="Engine"
            value={plan.engines[engine]!.name}
            choices={engineChoices}
            onChange={(engineName) => onChange({ scope, engine: engineName, outcome })}
          />
        )}
        <SegmentedControl
          label="Show"
          value={outcome}
          choices={outcomes.map((kind) => ({
            value: kind,
            label: `${KEYWORD_OUTCOME_LABELS[kind]} (${formatCount(engines[engine]![kind])})`,
          }))}
          onChange={(nextOutcome) => onChange({ ...selection, outcome: nextOutcome })}
        />
      </div>
      <JobView job={job} label="Finding them">
        {(result) => (
          <>
            {scope.kind === 'term' && result.outcome !== 'hits' && result.excerptList.total > 1 && (
              <TermConfusions {...result} />
            )}
            <ExcerptTable
              key={`${result.engine} ${result.outcome}`}
              label={KEYWORD_OUTCOME_LABELS[result.outcome]}
              excerptList={result.excerptList}
              language={plan.language.tag}
            />
          </>
        )}
      </JobView>
    </Dialog>
  );
}
