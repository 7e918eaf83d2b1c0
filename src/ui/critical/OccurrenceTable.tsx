import { sum } from 'd3-array';
import { useCallback, useMemo, type ReactNode } from 'react';
import { listCriticalOccurrencesJob } from '../../core/analysis/critical/jobs';
import type { CriticalOccurrence } from '../../core/analysis/critical/occurrences';
import type { Plan } from '../../core/comparison/plan';
import type { Runner } from '../../core/comparison/runner';
import { CRITICAL_KIND_IDS, CRITICAL_KINDS, isPassageKind } from '../../core/model/critical-kinds';
import { formatCount, formatList, formatQuantity } from '../../core/utils/format';
import { openDiff } from '../../state/route';
import { useJob } from '../../state/use-job';
import { Button } from '../controls/Button';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { EngineName } from '../controls/EngineName';
import { Select } from '../controls/fields';
import { JobView } from '../controls/job-status';
import { Section } from '../controls/Section';
import { clearDiffFilter } from '../diff/options';
import { EngineSelect } from '../errors/EngineSelect';
import { findEngineIndex } from '../errors/view-state';
import { QuotePair } from '../metric-details/ExcerptTable';
import { OCCURRENCES_ID, useCriticalFilter, type CriticalFilter } from './critical-filter';
import styles from './critical.module.css';

const KIND_CHOICES = [
  { value: '' as const, label: 'All classes' },
  ...CRITICAL_KIND_IDS.map((kind) => ({ value: kind, label: CRITICAL_KINDS[kind].pluralLabel })),
];

function createColumns({ engines, recordings }: Plan, hasSpeakers: boolean): TableColumn<CriticalOccurrence>[] {
  const openOccurrence = ({ recording, engine, range }: CriticalOccurrence): void => {
    clearDiffFilter();
    openDiff({ recording: recordings[recording]!.id, engine: engines[engine]!.name, step: range.stepStart });
  };
  const columns: (TableColumn<CriticalOccurrence> | false)[] = [
    {
      id: 'kind',
      header: 'Class',
      sortBy: ({ kind }) => CRITICAL_KIND_IDS.indexOf(kind),
      renderCell: ({ kind, otherKinds }) => (
        <span className={styles.stacked}>
          {CRITICAL_KINDS[kind].label}{' '}
          {otherKinds.length > 0 && (
            <span className="muted small">
              also {formatList(otherKinds.map((other) => CRITICAL_KINDS[other].label.toLowerCase()))}
            </span>
          )}
        </span>
      ),
    },
    {
      id: 'text',
      header: 'In context',
      renderCell: (occurrence) => (
        <div className={styles.quotes}>
          <QuotePair {...occurrence} />
        </div>
      ),
    },
    {
      id: 'count',
      header: 'Count',
      numeric: true,
      sortBy: ({ count }) => count,
      renderCell: ({ count }) => formatCount(count),
    },
    engines.length > 1 && {
      id: 'engine',
      header: 'Engine',
      sortBy: ({ engine }) => engines[engine]!.name,
      renderCell: ({ engine }) => (
        <span className={styles.engine}>
          <EngineName engine={engines[engine]!} />
        </span>
      ),
    },
    hasSpeakers && {
      id: 'speaker',
      header: 'Speaker',
      sortBy: ({ speaker }) => speaker,
      renderCell: ({ speaker }) => <bdi>{speaker}</bdi>,
    },
    {
      id: 'recording',
      header: 'Recording',
      sortBy: ({ recording }) => recording,
      renderCell: (occurrence) => (
        <Button variant="link" className={styles.recording} onClick={() => openOccurrence(occurrence)}>
          <bdi>{recordings[occurrence.recording]!.id}</bdi>
        </Button>
      ),
    },
  ];
  return columns.filter((column) => column !== false);
}

function describeSelection(rows: readonly CriticalOccurrence[], kind: CriticalFilter['kind']): string {
  const occurrenceText = formatQuantity(rows.length, 'occurrence');
  if (kind === '') return `${occurrenceText}.`;
  const total = sum(rows, ({ count }) => count);
  return `${occurrenceText}, with ${formatQuantity(total, isPassageKind(kind) ? 'word' : 'error')}. ${CRITICAL_KINDS[kind].rule}`;
}

function FilteredOccurrences({ plan, occurrences }: { plan: Plan; occurrences: CriticalOccurrence[] }): ReactNode {
  const filter = useCriticalFilter();
  const speakers = useMemo(
    () => [...new Set(occurrences.map(({ speaker }) => speaker))].filter(Boolean).sort(),
    [occurrences],
  );
  const { kind } = filter;
  const engine = findEngineIndex(plan, filter.engine);
  const speaker = speakers.includes(filter.speaker) ? filter.speaker : '';
  const rows = useMemo(
    () =>
      occurrences.filter(
        (row) =>
          (!kind || row.kind === kind) &&
          row.engine === (engine ?? row.engine) &&
          (!speaker || row.speaker === speaker),
      ),
    [occurrences, kind, engine, speaker],
  );
  const columns = useMemo(() => createColumns(plan, speakers.length > 0), [plan, speakers]);
  return (
    <>
      <div className="row">
        <Select
          label="Class"
          value={kind}
          choices={KIND_CHOICES}
          onChange={(value) => useCriticalFilter.setState({ kind: value })}
        />
        <EngineSelect
          label="Engine"
          plan={plan}
          value={filter.engine}
          onChange={(name) => useCriticalFilter.setState({ engine: name })}
        />
        {speakers.length > 1 && (
          <Select
            label="Speaker"
            value={speaker}
            choices={[{ value: '', label: 'Anyone' }, ...speakers.map((name) => ({ value: name, label: name }))]}
            onChange={(name) => useCriticalFilter.setState({ speaker: name })}
          />
        )}
      </div>
      <p role="status" className="muted">
        {describeSelection(rows, kind)}
      </p>
      {rows.length > 0 && (
        <DataTable
          key={JSON.stringify([kind, engine, speaker])}
          label="Critical errors"
          columns={columns}
          rows={rows}
          getRowKey={(row) => rows.indexOf(row)}
          initialSort={
            kind && isPassageKind(kind) ? { column: 'count', descending: true } : { column: 'kind', descending: false }
          }
          visibleRowCount={15}
        />
      )}
    </>
  );
}

/** Every critical error in context, filtered by class, engine and speaker. */
export function OccurrenceTable({ plan }: { plan: Plan }): ReactNode {
  const job = useJob(
    useCallback(
      async (runner: Runner) => ({ plan, occurrences: await runner.analyze(listCriticalOccurrencesJob, plan, null) }),
      [plan],
    ),
  );
  return (
    <div id={OCCURRENCES_ID} tabIndex={-1} className={styles.focusTarget}>
      <Section title="Each critical error">
        <JobView job={job} label="Finding critical errors">
          {(result) => <FilteredOccurrences {...result} />}
        </JobView>
      </Section>
    </div>
  );
}
