import { createContext, type ReactNode } from 'react';
import { findFirstIndex } from '../../core/utils/bisect';
import type { DiffSpan } from '../../core/analysis/diff/diff-span';
import type { DiffSearchResult } from '../../core/analysis/diff/search';
import type { AlignmentSide } from '../../core/comparison/alignment-steps';
import { CRITICAL_KINDS } from '../../core/model/critical-kinds';
import type { TextRange, TimeRange } from '../../core/model/study';
import { joinClassNames } from '../controls/class-names';
import { TaggedText } from '../controls/TaggedText';
import styles from './marks.module.css';

/** A user's note or correction. */
export interface InlineAnnotation extends TextRange {
  kind: 'note' | 'correction';
  text: string;
}

/** Data that the full view overlays on the rows. */
export interface DiffOverlay {
  searchResult?: DiffSearchResult;
  annotations?: Record<AlignmentSide, InlineAnnotation[]>;
  /** The steps at which the metric that opened the diff has a finding. */
  findingSteps?: Set<number>;
  /** The errors that match the filter. The others are faded. */
  stops?: Int32Array;
  play?: (interval: TimeRange) => void;
}

export const DiffOverlayContext = createContext<DiffOverlay>({});

export interface DiffHighlights extends DiffOverlay {
  selectedStep?: number;
}

const EDIT_TAGS = { substitution: 'mark', deletion: 'del', insertion: 'ins' } as const;

function findOverlappingAnnotations({ range, side }: DiffSpan, { annotations }: DiffOverlay): InlineAnnotation[] {
  if (!range || !annotations) return [];
  return annotations[side!].filter(({ start, end }) =>
    start === end ? range.start <= start && start <= range.end : start < range.end && range.start < end,
  );
}

function renderSpanText({ text, clusters }: DiffSpan): ReactNode {
  if (!clusters) return text;
  return clusters.map((run, index) =>
    run.differs ? (
      <span key={index} className={styles.differs}>
        {run.text}
      </span>
    ) : (
      run.text
    ),
  );
}

/**
 * Exactly one element per error of the engine has `data-edit`, so that the marks sum to the card's counts. The other
 * side of a substitution, and spans with `isCounted` false, get only the styling.
 */
export function renderSpanElement(
  span: DiffSpan,
  key: number,
  highlights: DiffHighlights,
  isCounted: boolean = true,
): ReactNode {
  const { step, side, edit, note, wrongSpeaker, critical } = span;
  if (step === undefined) {
    if (!span.ignored && !span.isExpanded) return span.text;
    return (
      <span
        key={key}
        className={joinClassNames(span.ignored ? styles.ignored : styles.expanded, span.isSkipped && styles.skipped)}
        title={note}
      >
        <TaggedText text={span.text} />
      </span>
    );
  }
  const { selectedStep = -1, searchResult, stops } = highlights;
  const annotations = findOverlappingAnnotations(span, highlights);
  const isCountedEdit = isCounted && edit !== undefined && side === (edit === 'deletion' ? 'reference' : 'hypothesis');
  const criticalNote =
    critical && `Critical error: ${critical.map((kind) => CRITICAL_KINDS[kind].label.toLowerCase()).join(', ')}`;
  const Tag = isCountedEdit ? EDIT_TAGS[edit] : 'span';
  return (
    <Tag
      key={key}
      data-step={step}
      data-edit={isCountedEdit ? edit : undefined}
      data-faces={isCountedEdit ? undefined : edit}
      data-forgiven={note === undefined ? undefined : ''}
      data-critical={critical?.join(' ')}
      data-wrong-speaker={wrongSpeaker === undefined ? undefined : side}
      aria-current={(selectedStep >= step && selectedStep <= (span.lastStep ?? step)) || undefined}
      title={
        [criticalNote, wrongSpeaker, span.branch, note, ...annotations.map(({ text }) => text)]
          .filter(Boolean)
          .join('\n') || undefined
      }
      className={
        joinClassNames(
          edit && styles[edit],
          edit && styles[side!],
          note && styles.forgiven,
          critical && styles.critical,
          wrongSpeaker && styles.wrongSpeaker,
          highlights.findingSteps?.has(step) && styles.finding,
          span.isAnnotation && styles.annotation,
          span.branch && styles.branch,
          searchResult?.words[side!][step] === 1 && styles.searchMatch,
          edit &&
            stops &&
            stops[findFirstIndex(stops.length, (index) => stops[index]! >= step)] !== step &&
            styles.faded,
          ...annotations.map(({ kind }) => styles[kind]),
        ) || undefined
      }
    >
      {renderSpanText(span)}
    </Tag>
  );
}
