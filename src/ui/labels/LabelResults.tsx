import { Download, Tags } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { createLabelChart } from '../../core/analysis/labels/label-chart';
import {
  findSampledEngine,
  LABEL_RESULTS_METHOD,
  rankLabelResults,
  type EngineLabelResults,
} from '../../core/analysis/labels/label-results';
import { formatCompactInterval } from '../../core/analysis/significance/verdict';
import { createLabelTable, createSampleTable } from '../../core/export/tables/labels';
import type { ExportTable } from '../../core/export/tables/table';
import type { Scores } from '../../core/metrics/scores';
import { findDisagreements } from '../../core/review/labeling/judgments';
import type { ProportionEstimate } from '../../core/statistics/stratified-proportion';
import { formatCount, formatPercent, formatQuantity } from '../../core/utils/format';
import { useLabeling } from '../../state/labeling';
import { useWorkspace } from '../../state/workspace';
import { ChartView } from '../charts/ChartView';
import { Button } from '../controls/Button';
import { Callout } from '../controls/Callout';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { EmptyState } from '../controls/EmptyState';
import { EngineName } from '../controls/EngineName';
import { Section } from '../controls/Section';
import { downloadRows } from '../review/downloads';
import styles from './labels.module.css';

function createEstimateColumn(
  id: string,
  header: string,
  getEstimate: (row: EngineLabelResults) => ProportionEstimate,
): TableColumn<EngineLabelResults> {
  return {
    id,
    header: <bdi className={styles.labelHeader}>{header}</bdi>,
    numeric: true,
    sortBy: (row) => getEstimate(row).value,
    renderCell: (row) => (
      <>
        {formatPercent(getEstimate(row).value)}
        <span className={`small muted ${styles.interval}`}>{formatCompactInterval(getEstimate(row))}</span>
      </>
    ),
  };
}

export function LabelResults({ scores }: { scores: Scores }): ReactNode {
  const study = useWorkspace((workspace) => workspace.study);
  const labeling = useLabeling();
  const { scheme } = labeling;
  const results = useMemo(() => rankLabelResults(labeling, scores), [labeling, scores]);
  const chart = useMemo(() => createLabelChart(results, scheme, study), [results, scheme, study]);
  if (results.length === 0) return <EmptyState icon={Tags} title="No error has a label yet" />;
  const unsettledCount = findDisagreements(labeling).filter((index) => !labeling.resolutions[index]).length;
  const hasHarmless = scheme.labels.some(({ isHarmless }) => isHarmless);
  const columns: TableColumn<EngineLabelResults>[] = [
    {
      id: 'engine',
      header: 'Engine',
      renderCell: ({ name }) => <EngineName engine={findSampledEngine(study, name)} />,
    },
    {
      id: 'labeled',
      header: 'Labelled',
      numeric: true,
      renderCell: (row) => `${formatCount(row.labeledCount)} of ${formatCount(row.errorCount)}`,
    },
    {
      id: 'wer',
      header: 'WER',
      numeric: true,
      sortBy: (row) => row.errorRate,
      renderCell: (row) => formatPercent(row.errorRate),
    },
    ...(hasHarmless ? [createEstimateColumn('harmful', 'Without harmless', (row) => row.harmfulErrorRate)] : []),
    ...scheme.labels.flatMap(({ name }, index) =>
      results.some(({ shares }) => shares[index]!.sampleCount > 0)
        ? createEstimateColumn(`label${index}`, name, (row) => row.shares[index]!)
        : [],
    ),
  ];
  const downloadTable = (table: ExportTable): void =>
    downloadRows(study, table.title.toLowerCase(), [table.columns.map(({ id }) => id), ...table.rows]);
  return (
    <Section
      title="Labels by engine"
      description={
        hasHarmless ? undefined : 'Mark labels as harmless in the scheme to see the error rate without them.'
      }
      controls={
        <>
          <Button icon={Download} onClick={() => downloadTable(createLabelTable({ study, scores }))}>
            Results
          </Button>
          <Button icon={Download} onClick={() => downloadTable(createSampleTable({ study }))}>
            Labelled errors
          </Button>
        </>
      }
    >
      {unsettledCount > 0 && (
        <Callout>
          The reviewers disagree on {formatQuantity(unsettledCount, 'error')}. Until settled under Reviewers, each is
          divided among their labels.
        </Callout>
      )}
      <DataTable label="Labels by engine" columns={columns} rows={results} getRowKey={({ name }) => name} />
      <p className="muted small">{LABEL_RESULTS_METHOD}</p>
      <ChartView chart={chart} />
    </Section>
  );
}
