import { useMemo, useState, type ReactNode } from 'react';
import { analyzeKeywords, type KeywordAnalysis, type KeywordRow } from '../../core/analysis/keywords/keywords';
import { hasKeywords } from '../../core/model/term-index';
import { keywordF1 } from '../../core/metrics/keyword-spotting';
import type { Scores } from '../../core/metrics/scores';
import type { Plan } from '../../core/comparison/plan';
import type { Runner } from '../../core/comparison/runner';
import { formatQuantity } from '../../core/utils/format';
import { useJob } from '../../state/use-job';
import { useViewState } from '../../state/view-state';
import { Verdict } from '../significance/Verdict';
import { JobView } from '../controls/job-status';
import { EngineTotals } from './EngineTotals';
import styles from './keywords.module.css';
import { KeywordScoreTable } from './KeywordScoreTable';
import { SpottingDialog, type KeywordSelection } from './SpottingDialog';
import { TermEditor } from './TermEditor';

function findKeywordRow(
  { totals, groups, terms, events }: KeywordAnalysis,
  scope: KeywordRow['scope'],
): KeywordRow | undefined {
  if (scope.kind === 'all')
    return { name: 'All keywords', scope, said: totals[0]!.hits + totals[0]!.misses, engines: totals };
  return [...groups, ...events, ...terms].find(
    (row) => row.scope.kind === scope.kind && row.scope.index === scope.index,
  );
}

function KeywordResults({
  analysis,
  plan,
  scores,
}: {
  analysis: KeywordAnalysis;
  plan: Plan;
  scores: Scores;
}): ReactNode {
  const { totals, groups, terms, events, neverSaid } = analysis;
  const [selection, setSelection] = useViewState<KeywordSelection | null>('keywords.dialog', null, {
    isTransient: true,
  });
  const [isAbsentListOpen, setAbsentListOpen] = useViewState('keywords.absentTerms', false);
  const selectedRow = selection && findKeywordRow(analysis, selection.scope);
  const sharedProps = { engines: plan.engines, onOpen: setSelection };
  const hasKeywordList = hasKeywords(plan.settings);
  return (
    <>
      {hasKeywordList && (
        <>
          <Verdict scores={scores} metric={keywordF1} />
          <EngineTotals totals={totals} {...sharedProps} />
        </>
      )}
      {groups.length > 1 && (
        <KeywordScoreTable
          title="Groups"
          description="Each group’s terms together. Under each recall is its 95% interval."
          headings={['Group', 'Said']}
          rows={groups}
          {...sharedProps}
        />
      )}
      {events.length > 0 && (
        <KeywordScoreTable
          title="Events"
          description="Judged once for each recording: did the engine write any of the phrases, and was any said?"
          headings={['Event', 'Recordings']}
          rows={events}
          {...sharedProps}
        />
      )}
      {hasKeywordList && (
        <KeywordScoreTable
          title="Terms"
          description="The most errors first. Each figure opens what the engine wrote, in context."
          headings={['Term', 'Said']}
          rows={terms}
          {...sharedProps}
        >
          {neverSaid.length > 0 && (
            <details open={isAbsentListOpen} onToggle={({ currentTarget }) => setAbsentListOpen(currentTarget.open)}>
              <summary>{formatQuantity(neverSaid.length, 'term is', 'terms are')} in no reference</summary>
              <p className="muted">They can only be false alarms. Check the spelling of any that you expected.</p>
              <p dir="auto" className={styles.absentTerms}>
                {neverSaid.join(' · ')}
              </p>
            </details>
          )}
        </KeywordScoreTable>
      )}
      {selectedRow && <SpottingDialog plan={plan} row={selectedRow} selection={selection} onChange={setSelection} />}
    </>
  );
}

export default function KeywordsView({ scores }: { scores: Scores }): ReactNode {
  const { plan } = scores;
  const load = useMemo(
    () =>
      plan.settings.keywordGroups.length === 0
        ? null
        : async (runner: Runner) => ({ plan, analysis: await analyzeKeywords(runner, plan) }),
    [plan],
  );
  const job = useJob(load);
  // A first list is edited above its results, so that the editor does not move while it is typed in.
  const [isEditorFirst] = useState(load === null);
  const editor = <TermEditor plan={plan} />;
  return (
    <>
      {isEditorFirst && editor}
      {load && (
        <JobView job={job} label="Finding keywords">
          {(result) => <KeywordResults scores={scores} {...result} />}
        </JobView>
      )}
      {!isEditorFirst && editor}
    </>
  );
}
