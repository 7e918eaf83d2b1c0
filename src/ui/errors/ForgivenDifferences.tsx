import { useCallback, useMemo, type ReactNode } from 'react';
import { getForgivenRowKey, type ForgivenGroup, type ForgivenRow } from '../../core/analysis/forgiven/forgiven-rows';
import { countForgivenDifferencesJob } from '../../core/analysis/forgiven/jobs';
import type { Plan } from '../../core/comparison/plan';
import type { Runner } from '../../core/comparison/runner';
import { mergeListEntries } from '../../core/model/user-lists';
import { getCauseLabel } from '../../core/normalization/rules/registry';
import { formatCount, formatQuantity } from '../../core/utils/format';
import { useJob } from '../../state/use-job';
import { useViewState } from '../../state/view-state';
import { editWorkspace } from '../../state/workspace';
import { Button } from '../controls/Button';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { Select } from '../controls/fields';
import { JobView } from '../controls/job-status';
import { Section } from '../controls/Section';
import { formatQuotedWords } from '../review/actions';
import styles from './errors.module.css';
import { ForgivenContexts, ForgivenPair } from './ForgivenContexts';
import { useErrorsViewState } from './view-state';
import { createEngineColumnHeader } from '../controls/engine-columns';

function describeRow({ referenceText, hypothesisText }: ForgivenRow): string {
  return [referenceText, hypothesisText].filter(Boolean).map(formatQuotedWords).join(' against ');
}

function countAgain(row: ForgivenRow): void {
  const entry = row.referenceText ? [row.referenceText, row.hypothesisText] : [row.hypothesisText, ''];
  editWorkspace(
    `counting ${describeRow(row)} again`,
    ({ settings }) => ({ settings: { ...settings, counted: mergeListEntries('counted', [entry], settings.counted) } }),
    { announcement: `${describeRow(row)} counts again. It is in your lists, under Count again.` },
  );
}

function createColumns(plan: Plan, onOpen: (row: ForgivenRow) => void): TableColumn<ForgivenRow>[] {
  const engineColumns = plan.engines.map((engine, engineIndex): TableColumn<ForgivenRow> => ({
    ...createEngineColumnHeader(engine, styles.engineHeader),
    numeric: true,
    renderCell: ({ counts }) => (
      <span className={counts[engineIndex] === 0 ? 'muted' : undefined}>{formatCount(counts[engineIndex]!)}</span>
    ),
  }));
  return [
    {
      id: 'difference',
      header: 'Reference = engine',
      renderCell: (row) => (
        <>
          <Button variant="link" className={styles.error} aria-haspopup="dialog" onClick={() => onOpen(row)}>
            <ForgivenPair row={row} language={plan.language.tag} />
          </Button>
          <p className={`muted ${styles.kind}`}>{getCauseLabel(row.cause)}</p>
        </>
      ),
    },
    {
      id: 'action',
      header: <span className="visually-hidden">Action</span>,
      renderCell: (row) => (
        <Button
          variant="link"
          className={styles.kind}
          aria-label={`Count again: ${describeRow(row)}`}
          onClick={() => countAgain(row)}
        >
          Count again
        </Button>
      ),
    },
    { id: 'total', header: 'All', numeric: true, renderCell: ({ total }) => <strong>{formatCount(total)}</strong> },
    ...(plan.engines.length > 1 ? engineColumns : []),
  ];
}

function ForgivenTable({ plan, groups }: { plan: Plan; groups: ForgivenGroup[] }): ReactNode {
  const storedCause = useErrorsViewState(({ forgivenCause }) => forgivenCause);
  const cause = groups.some((group) => group.cause === storedCause) ? storedCause : '';
  const [search, setSearch] = useViewState<string>('errors.forgivenSearch', '', { isPrivate: true });
  const [openRow, setOpenRow] = useViewState<ForgivenRow | null>('errors.forgivenRow', null, {
    isPrivate: true,
    isTransient: true,
  });
  const columns = useMemo(() => createColumns(plan, setOpenRow), [plan, setOpenRow]);
  const rows = useMemo(() => {
    const query = search.trim().toLowerCase();
    const getRank = (row: ForgivenRow): number => Number(row.cause === 'case');
    return groups
      .flatMap((group) => (cause === '' || group.cause === cause ? group.rows : []))
      .filter((row) => !query || `${row.referenceText}\n${row.hypothesisText}`.toLowerCase().includes(query))
      .sort((first, second) => getRank(first) - getRank(second) || second.total - first.total);
  }, [groups, cause, search]);
  const choices = [
    { value: '', label: 'All rules' },
    ...groups.map((group) => ({
      value: group.cause,
      label: `${getCauseLabel(group.cause)} (${formatCount(group.total)})`,
    })),
  ];
  const total = rows.reduce((sum, row) => sum + row.total, 0);
  return (
    <>
      <div className="row">
        <Select
          hideLabel
          label="Forgiving rule"
          value={cause}
          choices={choices}
          onChange={(forgivenCause) => useErrorsViewState.setState({ forgivenCause })}
        />
        <input
          type="search"
          dir="auto"
          aria-label="Search forgiven differences"
          placeholder="Search"
          size={14}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <p className="muted">
          {formatQuantity(total, 'difference')}, in {formatQuantity(rows.length, 'form')}.
        </p>
      </div>
      {rows.length > 0 && (
        <DataTable
          key={`${cause} ${search}`}
          label="Forgiven differences"
          columns={columns}
          rows={rows}
          getRowKey={getForgivenRowKey}
          visibleRowCount={15}
        />
      )}
      {openRow && (
        <ForgivenContexts
          plan={plan}
          row={openRow}
          onCountAgain={() => countAgain(openRow)}
          onClose={() => setOpenRow(null)}
        />
      )}
    </>
  );
}

export function ForgivenDifferences({ plan }: { plan: Plan }): ReactNode {
  const job = useJob(
    useCallback(
      async (runner: Runner) => ({ plan, groups: await runner.analyze(countForgivenDifferencesJob, plan, null) }),
      [plan],
    ),
  );
  return (
    <Section
      title="Forgiven differences"
      description="What the rules and your lists keep from counting as errors. Choose one to read it in context. Differences of case come last."
    >
      <JobView job={job} label="Counting forgiven differences">
        {(result) =>
          result.groups.length === 0 ? (
            <p className="muted">No difference between words is forgiven.</p>
          ) : (
            <ForgivenTable {...result} />
          )
        }
      </JobView>
    </Section>
  );
}
