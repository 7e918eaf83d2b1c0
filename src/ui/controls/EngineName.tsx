import type { ReactNode } from 'react';
import { getEngineColor, getEngineMarkerPath, MARKER_VIEW_BOX } from '../../core/charts/palette';
import { getEngineLabel } from '../../core/model/labels';
import type { PlannedEngine } from '../../core/model/study';
import styles from './EngineName.module.css';
import { joinClassNames } from './class-names';

/** The shape and color of the engine at `index` in the study. */
export function EngineMarker({ index }: { index: number }): ReactNode {
  return (
    <svg aria-hidden viewBox={MARKER_VIEW_BOX} className={styles.marker}>
      <path d={getEngineMarkerPath(index)} fill={getEngineColor(index)} />
    </svg>
  );
}

/** `isWrapped` breaks the label into lines, for a narrow column's header. */
export function EngineName({ engine, isWrapped }: { engine: PlannedEngine; isWrapped?: boolean }): ReactNode {
  return (
    <span className={joinClassNames(styles.engine, isWrapped && styles.wrapped)} title={engine.name}>
      <EngineMarker index={engine.index} />
      <bdi>{getEngineLabel(engine)}</bdi>
    </span>
  );
}
