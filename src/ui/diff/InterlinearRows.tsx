import { useLayoutEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import type { InterlinearRow } from '../../core/analysis/diff/interlinear';
import { groupAgreeingEngines } from '../../core/analysis/diff/agreeing-engines';
import { detectRowDirection } from '../../core/analysis/diff/direction';
import { getEngineLabel } from '../../core/model/labels';
import { formatList } from '../../core/utils/format';
import { EngineName } from '../controls/EngineName';
import styles from './interlinear.module.css';
import { renderSpanElement, type DiffHighlights } from './DiffSpans';
import { RowLabel, SpeakerLabel } from './RowLabel';
import rowStyles from './rows.module.css';
import type { PairDiff } from './use-diff';
import { useEngineOrder } from '../controls/use-engine-order';

/** With fewer engines, a line for each is short enough. */
const MIN_ENGINES_TO_GROUP = 4;

interface RowProps {
  diff: PairDiff;
  row: InterlinearRow;
  highlights: DiffHighlights;
}

function InterlinearRowView({ diff: { plan, engine, outline }, row, highlights }: RowProps): ReactNode {
  const columnsRef = useRef<HTMLDivElement>(null);
  const [lineCount, setLineCount] = useState(1);

  // The engine names are repeated beside each wrapped line.
  useLayoutEffect(() => {
    const element = columnsRef.current!;
    const observer = new ResizeObserver(() =>
      setLineCount(Math.round(element.clientHeight / element.firstElementChild!.clientHeight) || 1),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const engineOrder = useEngineOrder(plan.engines);
  const [isExpanded, setExpanded] = useState(false);
  const engineGroups =
    isExpanded || plan.engines.length < MIN_ENGINES_TO_GROUP
      ? engineOrder.map((engineIndex) => [engineIndex])
      : groupAgreeingEngines(row, engineOrder, engine);
  const lineEngines = engineGroups.map(([engineIndex]) => engineIndex!);
  const style = {
    '--lines': lineEngines.length + 1,
    '--selected-line': lineEngines.indexOf(engine) + 1,
  } as CSSProperties;

  const renderGroupName = (engines: number[]): ReactNode =>
    engines.length === 1 ? (
      <EngineName engine={plan.engines[engines[0]!]!} />
    ) : (
      // Not a tab stop: the inspector lists each engine's word by name.
      <button
        type="button"
        tabIndex={-1}
        className={styles.group}
        title={`${formatList(engines.map((engineIndex) => getEngineLabel(plan.engines[engineIndex]!)))}. Click to list each.`}
        onClick={() => setExpanded(true)}
      >
        {engines.length} engines agree
      </button>
    );

  return (
    <div data-row={row.index} className={styles.row} style={style}>
      <SpeakerLabel row={row} />
      <span className={rowStyles.gutter}>
        <RowLabel row={row} />
      </span>
      <div aria-hidden className={styles.names}>
        {Array.from({ length: lineCount }, (_, lineIndex) => (
          <div key={lineIndex} className={styles.column}>
            <span>Reference</span>
            {lineEngines.map((engineIndex, groupIndex) => (
              <span key={engineIndex} className={engineIndex === engine ? styles.selected : undefined}>
                {renderGroupName(engineGroups[groupIndex]!)}
              </span>
            ))}
          </div>
        ))}
      </div>
      <div
        ref={columnsRef}
        lang={outline.language}
        dir={detectRowDirection(
          row.columns.map(({ reference }) => reference),
          outline.directions.reference,
        )}
        className={outline.spaced ? styles.words : styles.characters}
      >
        {row.columns.map(({ reference, hypotheses: hypothesisSpans }, index) => (
          <div key={index} className={styles.column}>
            <span>{reference && renderSpanElement(reference, 0, highlights)}</span>
            {lineEngines.map((engineIndex) => {
              const span = hypothesisSpans[engineIndex];
              return engineIndex === engine ? (
                <span key={engineIndex}>{span && renderSpanElement(span, 0, highlights)}</span>
              ) : (
                // Screen readers get only the selected engine here; the inspector lists the others with their names.
                <span key={engineIndex} data-engine={engineIndex} aria-hidden>
                  {span && renderSpanElement(span, 0, {}, false)}
                </span>
              );
            })}
          </div>
        ))}
      </div>
    </div>
  );
}

export function InterlinearRows({ rows, ...rowProps }: Omit<RowProps, 'row'> & { rows: InterlinearRow[] }): ReactNode {
  return (
    <div>
      {rows.map((row, slotIndex) => (
        <InterlinearRowView key={slotIndex} row={row} {...rowProps} />
      ))}
    </div>
  );
}
