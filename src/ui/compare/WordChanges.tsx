import { sum } from 'd3-array';
import { useCallback, useMemo, type ReactNode } from 'react';
import { countWordChangesJob, listWordChangesJob } from '../../core/analysis/compare/jobs';
import type { WordChangeCount } from '../../core/analysis/compare/word-changes';
import type { Runner } from '../../core/comparison/runner';
import { formatCount } from '../../core/utils/format';
import { JobView } from '../controls/job-status';
import { Section } from '../controls/Section';
import { VirtualList } from '../controls/VirtualList';
import { useCompareState } from './compare-state';
import styles from './compare.module.css';
import type { PairContext } from './pair-context';
import { StatusControl, useChangeStatus } from './StatusControl';
import { ThreeWayDiff } from './ThreeWayDiff';
import { usePairJob } from './use-pair-job';

function loadWordCounts(runner: Runner, { plan, engines }: PairContext): Promise<WordChangeCount[]> {
  return runner.analyze(countWordChangesJob, plan, engines);
}

function WordOccurrences({ context, status, word }: { context: PairContext } & WordChangeCount): ReactNode {
  const job = usePairJob(
    context,
    useCallback(
      (runner: Runner, { plan, engines }: PairContext) =>
        runner.analyze(listWordChangesJob, plan, { engines, status, word }),
      [status, word],
    ),
  );
  return (
    <JobView job={job} label="Finding occurrences">
      {(data) => (
        <VirtualList
          label={`Occurrences of ${word}`}
          items={data.result}
          estimatedHeight={120}
          renderItem={(excerpt) => <ThreeWayDiff context={data.context} excerpt={excerpt} change={status} />}
        />
      )}
    </JobView>
  );
}

function WordList({ context, result }: { context: PairContext; result: WordChangeCount[] }): ReactNode {
  const status = useChangeStatus();
  const { word } = useCompareState();
  const rows = useMemo(() => result.filter((row) => row.status === status), [result, status]);
  const selectedRow = rows.find((row) => row.word === word) ?? rows[0];
  return (
    <>
      <div className="row">
        <StatusControl getCount={(counted) => sum(result, (row) => (row.status === counted ? row.count : 0))} />
      </div>
      <div className={styles.words}>
        <VirtualList
          key={status}
          label="Reference words"
          items={rows}
          estimatedHeight={34}
          renderItem={(row) => (
            <button
              type="button"
              className={styles.word}
              aria-pressed={row === selectedRow}
              onClick={() => useCompareState.setState({ word: row.word })}
            >
              <bdi>{row.word}</bdi> <span className="figures">{formatCount(row.count)}</span>
            </button>
          )}
        />
        {selectedRow && <WordOccurrences key={`${status} ${selectedRow.word}`} context={context} {...selectedRow} />}
      </div>
    </>
  );
}

export function WordChanges({ context }: { context: PairContext }): ReactNode {
  const job = usePairJob(context, loadWordCounts);
  return (
    <Section
      title="Words"
      description="Reference words that an engine substituted or deleted. Insertions are not listed."
    >
      <JobView job={job} label="Comparing words">
        {(data) => <WordList {...data} />}
      </JobView>
    </Section>
  );
}
