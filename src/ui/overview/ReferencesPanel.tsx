import { useMemo, type ReactNode } from 'react';
import {
  compareReferences,
  describeDisagreements,
  describeMissingPassage,
  hasAdditionalReferences,
  MISSING_PASSAGE_RULE,
  type ReferenceComparison,
} from '../../core/analysis/references/compare-references';
import type { Runner } from '../../core/comparison/runner';
import { getEngineOrder } from '../../core/metrics/rank-engines';
import { computePooledValue, type Scores } from '../../core/metrics/scores';
import { wer } from '../../core/metrics/wer';
import { formatPercent, formatQuantity } from '../../core/utils/format';
import { openDiff } from '../../state/route';
import { useJob } from '../../state/use-job';
import { Button } from '../controls/Button';
import { Callout } from '../controls/Callout';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { EngineName } from '../controls/EngineName';
import { ProgressIndicator } from '../controls/job-status';
import { Section } from '../controls/Section';

const MAX_LISTED_PASSAGES = 20;

function ReferenceDetails({ scores, comparison }: { scores: Scores; comparison: ReferenceComparison }): ReactNode {
  const { engines, recordings } = scores.plan;
  const createRateColumn = (
    id: string,
    header: ReactNode,
    getRate: (engine: number) => number | null,
  ): TableColumn<number> => ({
    id,
    header,
    numeric: true,
    sortBy: getRate,
    renderCell: (engine) => formatPercent(getRate(engine)),
  });
  const columns: TableColumn<number>[] = [
    { id: 'engine', header: 'Engine', renderCell: (engine) => <EngineName engine={engines[engine]!} /> },
    createRateColumn('any', 'Any reference', (engine) => computePooledValue(scores, wer, engine)),
    ...comparison.alone.map(({ name, recordingCount, engines: rates }, index) =>
      createRateColumn(
        String(index),
        <span>
          <bdi>{name ?? 'First reference'}</bdi> alone
          {recordingCount < recordings.length && ` (${formatQuantity(recordingCount, 'recording')})`}
        </span>,
        (engine) => rates[engine]!.wer,
      ),
    ),
  ];
  const { missingPassages } = comparison;
  return (
    <>
      <p>{describeDisagreements(comparison)}</p>
      <DataTable
        label="Word error rate by reference"
        columns={columns}
        rows={getEngineOrder(scores)}
        getRowKey={(engine) => engines[engine]!.name}
      />
      {missingPassages.length > 0 && (
        <Callout tone="warning">
          <strong>One reference lacks {formatQuantity(missingPassages.length, 'long passage')}.</strong>{' '}
          {MISSING_PASSAGE_RULE}
          {missingPassages.slice(0, MAX_LISTED_PASSAGES).map((passage, index) => (
            <p key={index}>
              {describeMissingPassage(passage)}{' '}
              <Button variant="link" onClick={() => openDiff({ recording: passage.recording, offset: passage.offset })}>
                Open it
              </Button>
            </p>
          ))}
        </Callout>
      )}
    </>
  );
}

/** Each reference's scores alone, and how far the references disagree. Renders nothing with a single reference. */
export function ReferencesPanel({ scores }: { scores: Scores }): ReactNode {
  const load = useMemo(
    () =>
      hasAdditionalReferences(scores.plan)
        ? async (runner: Runner) => ({ scores, comparison: await compareReferences(runner, scores.plan) })
        : null,
    [scores],
  );
  const { data, pending, error } = useJob(load);
  if (!load) return null;
  return (
    <Section title="References" description="An engine is right wherever it agrees with any reference.">
      {error !== null && <Callout tone="error">{error}</Callout>}
      {pending && !data && <ProgressIndicator label="Scoring against each reference" />}
      {data?.comparison && (
        <div className="stack" aria-busy={pending}>
          <ReferenceDetails scores={data.scores} comparison={data.comparison} />
        </div>
      )}
    </Section>
  );
}
