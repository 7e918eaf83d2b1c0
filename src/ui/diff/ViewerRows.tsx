import type { ReactElement, ReactNode } from 'react';
import DiffViewer, { type ReactDiffViewerProps } from 'react-diff-viewer-continued';
import { detectRowDirection } from '../../core/analysis/diff/direction';
import { getInlineSpans } from '../../core/analysis/diff/inline';
import type { DiffRow } from '../../core/analysis/diff/rows';
import type { AlignmentSide } from '../../core/comparison/alignment-steps';
import { joinClassNames } from '../controls/class-names';
import marks from './marks.module.css';
import { renderSpanElement, type DiffHighlights } from './DiffSpans';
import { RowLabel, SpeakerLabel } from './RowLabel';
import styles from './rows.module.css';
import { ROWS_PER_BLOCK, type PairDiff } from './use-diff';

const CLASSES = { diffContainer: styles.table, line: styles.line, marker: styles.marker, content: styles.cell };

/** The library's viewer adds a style sheet per instance and never removes it. This subclass uses `CLASSES` instead. */
class StaticStyleViewer extends DiffViewer {
  constructor(props: ReactDiffViewerProps) {
    super(props);
    Object.assign(this, { computeStyles: () => CLASSES });
  }
}

/**
 * The viewer receives keys instead of text, because its own diff would align the words differently from the scores.
 * Every block has the same keys, because the viewer briefly renders blank when they change.
 */
function createLineKeys(side: AlignmentSide): string {
  return Array.from({ length: ROWS_PER_BLOCK.split }, (_, slotIndex) => `${slotIndex}:${side}`).join('\n');
}

const REFERENCE_KEYS = createLineKeys('reference');
const HYPOTHESIS_KEYS = createLineKeys('hypothesis');

/** The viewer treats differing keys as changed lines, which screen readers would announce as removed or added. */
function removeLineChangeSemantics(textElement: HTMLElement | null): void {
  textElement?.closest('td')?.removeAttribute('title');
  textElement?.closest('ins, del')?.setAttribute('role', 'none');
}

interface ViewerRowsProps {
  diff: PairDiff;
  rows: DiffRow[];
  highlights: DiffHighlights;
}

export function ViewerRows({ diff: { layout, outline }, rows, highlights }: ViewerRowsProps): ReactNode {
  const isSplit = layout === 'split';

  function renderContent(key: string): ReactElement {
    const [slotIndex, side] = key.split(':') as [string, AlignmentSide];
    const row = rows[Number(slotIndex)];
    if (!row) return <></>;
    const spans = isSplit ? row[side] : getInlineSpans(row, outline.spaced);
    return (
      <span
        ref={removeLineChangeSemantics}
        data-side={side}
        lang={outline.language}
        dir={detectRowDirection(isSplit ? spans : row.reference, outline.directions[side])}
        className={joinClassNames(styles.text, isSplit ? styles.split : marks.inline)}
      >
        {spans.map((span, index) => renderSpanElement(span, index, highlights))}
      </span>
    );
  }

  const renderGutter: ReactDiffViewerProps['renderGutter'] = ({ lineNumber, prefix }) => {
    const row = rows[lineNumber - 1];
    if (!row || String(prefix) !== 'L') return <></>;
    return (
      <th scope="row" data-row={row.index} className={styles.heading}>
        <SpeakerLabel row={row} />
        <span className={styles.gutter}>
          <RowLabel row={row} />
        </span>
      </th>
    );
  };

  return (
    <StaticStyleViewer
      key={layout}
      oldValue={REFERENCE_KEYS}
      newValue={isSplit ? HYPOTHESIS_KEYS : REFERENCE_KEYS}
      splitView={isSplit}
      showDiffOnly={false}
      renderContent={renderContent}
      renderGutter={renderGutter}
      disableWordDiff
      disableWorker
      hideLineNumbers
      hideSummary
    />
  );
}
