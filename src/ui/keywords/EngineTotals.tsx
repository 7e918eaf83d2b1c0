import { extent } from 'd3-array';
import type { ReactNode } from 'react';
import type { KeywordScore } from '../../core/analysis/keywords/keywords';
import type { KeywordOutcome } from '../../core/comparison/keyword-spotting';
import type { PlannedEngine } from '../../core/model/study';
import { formatQuantity, formatCount, formatPercent } from '../../core/utils/format';
import { Button } from '../controls/Button';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { Section } from '../controls/Section';
import { KEYWORD_MEASURE_LABELS, type KeywordMeasure } from './KeywordScoreTable';
import { KEYWORD_OUTCOME_LABELS, type KeywordSelection } from './SpottingDialog';
import { TERM_EDITOR_ID } from './TermEditor';
import { createEngineNameColumn } from '../controls/engine-columns';
import { useEngineOrder } from '../controls/use-engine-order';

interface EngineTotalsProps {
  totals: KeywordScore[];
  engines: PlannedEngine[];
  onOpen: (selection: KeywordSelection) => void;
}

export function EngineTotals({ totals, engines, onOpen }: EngineTotalsProps): ReactNode {
  const engineOrder = useEngineOrder(engines);
  // The count depends on the engine's path through a reference that has several.
  const occurrenceCounts = totals.map(({ hits, misses }) => hits + misses);
  const [minCount, maxCount] = [Math.min(...occurrenceCounts), Math.max(...occurrenceCounts)];
  const rangeStart = minCount < maxCount ? `${formatCount(minCount)} to ` : '';
  const createCountColumn = (outcome: KeywordOutcome): TableColumn<number> => ({
    id: outcome,
    header: KEYWORD_OUTCOME_LABELS[outcome],
    numeric: true,
    sortBy: (engine) => totals[engine]![outcome],
    renderCell: (engine) => (
      <Button variant="link" onClick={() => onOpen({ scope: { kind: 'all' }, engine: engines[engine]!.name, outcome })}>
        {formatCount(totals[engine]![outcome])}
      </Button>
    ),
  });
  const createRateColumn = (measure: KeywordMeasure): TableColumn<number> => ({
    id: measure,
    header: KEYWORD_MEASURE_LABELS[measure],
    numeric: true,
    sortBy: (engine) => totals[engine]![measure],
    renderCell(engine) {
      const text = formatPercent(totals[engine]![measure]);
      const [minText, maxText] = extent(totals, (total) => total[measure]).map((value) => formatPercent(value ?? null));
      const isBest = text === maxText && text !== minText;
      return isBest ? <b>{text}</b> : text;
    },
  });
  const columns: TableColumn<number>[] = [
    createEngineNameColumn((engine) => engines[engine]!, { isSortable: true }),
    ...(['f1', 'recall', 'precision'] as const).map(createRateColumn),
    ...(['hits', 'misses', 'falseAlarms'] as const).map(createCountColumn),
  ];
  return (
    <Section
      title="By engine"
      controls={
        <Button variant="link" onClick={() => document.getElementById(TERM_EDITOR_ID)?.focus()}>
          Edit the list
        </Button>
      }
      description={`Keywords are said ${rangeStart}${formatQuantity(maxCount, 'time')}. Recall is the share of those that an engine found; precision, the share of those it wrote that were really said; F1 balances the two.`}
    >
      <DataTable label="Keywords by engine" columns={columns} rows={engineOrder} getRowKey={String} />
    </Section>
  );
}
