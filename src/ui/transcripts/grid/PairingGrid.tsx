import { useVirtualizer } from '@tanstack/react-virtual';
import { CircleDashed, Pencil, TriangleAlert, Unlink } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { toPlannedEngines } from '../../../core/model/labels';
import type { Study } from '../../../core/model/study';
import type { TranscriptRole } from '../../../core/model/import-state';
import { joinClassNames } from '../../controls/class-names';
import { EngineName } from '../../controls/EngineName';
import { useEngineOrder } from '../../controls/use-engine-order';
import { getRowCells, type GridCell, type GridRow } from './grid-model';
import styles from './Grid.module.css';

const ROW_HEIGHT = 36;
const SNIPPET_LENGTH = 120;
/** In rem. */
const [MIN_ID_WIDTH, MAX_ID_WIDTH] = [10, 28];
const MIN_COLUMN_WIDTH = 9.5;
const REM_PER_CHARACTER = 0.5;

const STATE_BADGES = {
  missing: { icon: CircleDashed, label: 'Missing' },
  unpaired: { icon: Unlink, label: 'Left over' },
  mismatched: { icon: TriangleAlert, label: 'Mismatch?' },
  outsideTestSet: undefined,
  paired: undefined,
};

function CellButton({ cell, onOpen }: { cell: GridCell; onOpen: (cell: GridCell) => void }): ReactNode {
  const { id, role, transcript, state } = cell;
  if (state === 'none') return null;
  const badge = STATE_BADGES[state];
  const snippet = transcript?.text.slice(0, SNIPPET_LENGTH);
  const placeholder = state === 'outsideTestSet' ? 'Not in this test set' : snippet === '' ? 'Empty' : undefined;
  return (
    <button
      type="button"
      className={joinClassNames(styles.cell, badge && styles.marked)}
      title={transcript?.source?.file}
      aria-label={[`${id}, ${role ?? 'reference'}:`, badge?.label, placeholder ?? snippet].filter(Boolean).join(' ')}
      onClick={() => onOpen(cell)}
    >
      {badge && <badge.icon aria-hidden />}
      {badge && <b>{badge.label}</b>}
      {placeholder ? <i>{placeholder}</i> : snippet && <bdi>{snippet}</bdi>}
    </button>
  );
}

interface PairingGridProps {
  study: Study;
  roles: TranscriptRole[];
  rows: GridRow[];
  onOpenCell: (cell: GridCell) => void;
  onOpenEngine: (name: string) => void;
  onOpenRecording: (id: string) => void;
}

export function PairingGrid({
  study,
  roles,
  rows,
  onOpenCell,
  onOpenEngine,
  onOpenRecording,
}: PairingGridProps): ReactNode {
  const scrollRef = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- nothing here is memoized on the virtualizer
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scrollRef.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  const [pixelsPerRem] = useState(() => parseFloat(getComputedStyle(document.documentElement).fontSize) || 16);
  const columns = useVirtualizer({
    horizontal: true,
    count: roles.length,
    getScrollElement: () => scrollRef.current,
    estimateSize: () => MIN_COLUMN_WIDTH * pixelsPerRem,
    overscan: 5,
  }).getVirtualItems();
  const [columnStart, columnEnd] = [columns[0]?.index ?? 0, (columns.at(-1)?.index ?? -1) + 1];
  const isScoredId = useMemo(() => {
    let ids: Set<string> | undefined;
    return (id: string): boolean => (ids ??= new Set(study.recordings.map((recording) => recording.id))).has(id);
  }, [study.recordings]);
  // Ids often differ only in their middle or end, so the column is as wide as the longest of a sample.
  const idWidth = useMemo(() => {
    const lengths = [...rows.slice(0, 100), ...rows.slice(-100)].map(({ id }) => id.length);
    return Math.min(MAX_ID_WIDTH, Math.max(MIN_ID_WIDTH, 3 + REM_PER_CHARACTER * Math.max(...lengths)));
  }, [rows]);
  const idColumnWidth = `min(${idWidth}rem, 42vw)`;
  const engines = useMemo(
    // `roles` starts with the reference and the study's engines, in order.
    () => toPlannedEngines(roles.slice(1).map((name, index) => study.engines[index] ?? { name: name! })),
    [roles, study.engines],
  );
  const engineOrder = useEngineOrder(engines);
  const roleOrder = [0, ...engineOrder.map((engineIndex) => engineIndex + 1)];
  const virtualItems = virtualizer.getVirtualItems();
  const [topPadding, bottomPadding] = [
    virtualItems[0]?.start ?? 0,
    virtualizer.getTotalSize() - (virtualItems.at(-1)?.end ?? 0),
  ];

  return (
    <div ref={scrollRef} className={styles.frame}>
      <table
        aria-label="Recordings by engines"
        aria-colcount={roles.length + 1}
        aria-rowcount={rows.length + 1}
        className={styles.grid}
        style={{ minWidth: `calc(${idColumnWidth} + ${MIN_COLUMN_WIDTH * roles.length}rem)` }}
      >
        <thead>
          <tr aria-rowindex={1}>
            <th scope="col" style={{ width: idColumnWidth }}>
              <span className={styles.cell}>Recording</span>
            </th>
            <th scope="col">
              <span className={styles.cell}>Reference</span>
            </th>
            {engineOrder.map((engineIndex) => {
              const engine = engines[engineIndex]!;
              return (
                <th key={engineIndex} scope="col">
                  <button type="button" className={styles.cell} onClick={() => onOpenEngine(engine.name)}>
                    {study.engines[engineIndex]?.isReference ? (
                      <span>
                        Reference: <bdi>{engine.name}</bdi>
                      </span>
                    ) : (
                      <EngineName engine={engine} />
                    )}
                    <Pencil aria-hidden className={styles.pencil} />
                  </button>
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {topPadding > 0 && <tr aria-hidden style={{ height: topPadding }} />}
          {virtualItems.map(({ index }) => {
            const row = rows[index]!;
            const cells = getRowCells(study, roles, row, isScoredId);
            return (
              <tr key={index} aria-rowindex={index + 2} style={{ height: ROW_HEIGHT }}>
                <th scope="row">
                  <button type="button" className={styles.cell} title={row.id} onClick={() => onOpenRecording(row.id)}>
                    <bdi>{row.id}</bdi>
                    <Pencil aria-hidden className={styles.pencil} />
                  </button>
                </th>
                {columnStart > 0 && <td aria-hidden colSpan={columnStart} />}
                {roleOrder.slice(columnStart, columnEnd).map((roleIndex, offset) => (
                  <td key={roleIndex} aria-colindex={columnStart + offset + 2}>
                    <CellButton cell={cells[roleIndex]!} onOpen={onOpenCell} />
                  </td>
                ))}
                {columnEnd < roles.length && <td aria-hidden colSpan={roles.length - columnEnd} />}
              </tr>
            );
          })}
          {bottomPadding > 0 && <tr aria-hidden style={{ height: bottomPadding }} />}
        </tbody>
      </table>
    </div>
  );
}
