import type { ReactNode } from 'react';
import type { Scores } from '../../core/metrics/scores';
import { Section } from '../controls/Section';
import { ErrorCountTable, type ErrorCountRow } from './ErrorCountTable';

const EDIT_KINDS = [
  ['Substitutions', 'substitutions', 'substitution'],
  ['Deletions', 'deletions', 'deletion'],
  ['Insertions', 'insertions', 'insertion'],
] as const;

export function ErrorTotals({ scores: { plan, totals } }: { scores: Scores }): ReactNode {
  const rows = EDIT_KINDS.map(([label, field, edit]): ErrorCountRow => ({
    label,
    counts: totals.map((counts) => counts[field]!),
    filter: { edit, grouping: 'words' },
  }));
  return (
    <Section title="Totals" description="The counts on the cards. Choose one to list its errors word by word.">
      <ErrorCountTable label="Totals" heading="Type" plan={plan} rows={rows} />
    </Section>
  );
}
