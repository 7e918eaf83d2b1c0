import { useCallback, type ReactNode } from 'react';
import type { WordPair } from '../../core/comparison/error-classes/splits';
import { describePreviews, previewEquivalence, type EquivalencePreview } from '../../core/analysis/errors/equivalences';
import type { Plan } from '../../core/comparison/plan';
import type { Runner } from '../../core/comparison/runner';
import { formatCount, formatPercent } from '../../core/utils/format';
import { useResults } from '../../state/results';
import { useJob } from '../../state/use-job';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { JobView } from '../controls/job-status';
import { applyEquivalence } from './actions';
import { FormDialog } from './FormDialog';
import styles from './review.module.css';
import { createEngineNameColumn } from '../controls/engine-columns';

const countRemovedErrors = ({ before, after }: EquivalencePreview): number => before.errorCount - after.errorCount;

const COLUMNS: TableColumn<EquivalencePreview>[] = [
  createEngineNameColumn(({ engine }) => engine),
  {
    id: 'removed',
    header: 'Errors removed',
    numeric: true,
    renderCell: (preview) => formatCount(countRemovedErrors(preview)),
  },
  { id: 'before', header: 'WER now', numeric: true, renderCell: ({ before }) => formatPercent(before.rate) },
  { id: 'after', header: 'WER after', numeric: true, renderCell: ({ after }) => formatPercent(after.rate) },
];

function EquivalenceEffects({ previews }: { previews: EquivalencePreview[] }): ReactNode {
  return (
    <>
      <p role="status">
        <strong>{describePreviews(previews)}</strong>
      </p>
      <DataTable
        label="Effect on each engine"
        columns={COLUMNS}
        rows={previews}
        getRowKey={({ engine }) => engine.name}
      />
    </>
  );
}

export function getEquivalenceActionLabel({ referenceText, hypothesisText }: WordPair): string {
  return referenceText && hypothesisText ? 'Treat as equal' : 'Ignore everywhere';
}

/** Previews the effect on the whole study of treating `pair` as equal, or ignoring it, before applying it. */
export function EquivalenceDialog({
  plan: displayedPlan,
  pair,
  onClose,
}: {
  plan: Plan;
  pair: WordPair;
  onClose: () => void;
}): ReactNode {
  const plan = useResults((results) => results.plan) ?? displayedPlan;
  const { referenceText, hypothesisText } = pair;
  const job = useJob(
    useCallback(
      (runner: Runner) => previewEquivalence(runner, plan, { referenceText, hypothesisText }),
      [plan, referenceText, hypothesisText],
    ),
  );
  const renderWords = (text: string): ReactNode => <bdi lang={plan.language.tag}>{text}</bdi>;
  return (
    <FormDialog
      title={referenceText && hypothesisText ? 'Treat as equal everywhere' : 'Ignore everywhere'}
      submitLabel={getEquivalenceActionLabel(pair)}
      onSubmit={() => applyEquivalence(pair)}
      onClose={onClose}
    >
      <p className={`${styles.words} ${styles.quote}`}>
        {referenceText && hypothesisText ? (
          <>
            {renderWords(referenceText)} = {renderWords(hypothesisText)}
          </>
        ) : (
          renderWords(referenceText || hypothesisText)
        )}
      </p>
      <JobView job={job} label="Computing the effect on WER">
        {(previews) => <EquivalenceEffects previews={previews} />}
      </JobView>
      <p className="muted">
        {referenceText && hypothesisText
          ? 'The pair joins your list of equal words, for every engine and recording.'
          : 'This joins your list of ignored words. It is taken out of the reference and of every engine’s text, also where it was heard correctly. WER divides by the reference’s words, so it can rise while errors fall.'}{' '}
        The list is part of the settings, so a shared link carries it.
      </p>
    </FormDialog>
  );
}
