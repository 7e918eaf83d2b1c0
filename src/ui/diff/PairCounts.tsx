import type { ReactNode } from 'react';
import { getRecordingCounts, type Scores } from '../../core/metrics/scores';
import type { Metric } from '../../core/metrics/metric';
import { wer } from '../../core/metrics/wer';
import { isSpacedLanguage } from '../../core/languages/language';
import { formatQuantity, formatCount, formatPercent } from '../../core/utils/format';
import { CRITICAL_METRICS } from '../../core/metrics/critical-errors';
import { joinClassNames } from '../controls/class-names';
import styles from './marks.module.css';

const EDIT_KINDS = [
  { field: 'substitutions', label: 'substituted', className: styles.substitution },
  { field: 'deletions', label: 'deleted', className: styles.deletion },
  { field: 'insertions', label: 'inserted', className: styles.insertion },
];

interface PairCountsProps {
  scores: Scores;
  recording: number;
  engine: number;
  /** Omits the rate, for use beside a card that displays it. */
  legendOnly?: boolean;
}

/** The pair's counts, which are also the legend of the marks. */
export function PairCounts({ scores, recording, engine, legendOnly }: PairCountsProps): ReactNode {
  const counts = getRecordingCounts(scores, recording, engine);
  const language = scores.plan.recordings[recording]!.language ?? scores.plan.language;
  return (
    <p className="row figures">
      {!legendOnly && (
        <span>
          <strong>{formatPercent((wer as Metric).computeValue(counts, scores.plan.settings))}</strong>{' '}
          <abbr title={wer.name}>{wer.shortName}</abbr>{' '}
          <span className="muted">
            in {formatQuantity(counts.referenceWords!, isSpacedLanguage(language.tag) ? 'word' : 'token')}
          </span>
        </span>
      )}
      {EDIT_KINDS.map(({ field, label, className }) => (
        <span key={field}>
          {formatCount(counts[field]!)} <span className={joinClassNames(className, styles.sample)}>{label}</span>
        </span>
      ))}
      {(counts.wderErrors ?? 0) > 0 && (
        <span>
          {formatCount(counts.wderErrors!)}{' '}
          <span className={joinClassNames(styles.wrongSpeaker, styles.sample)}>wrong speaker</span>
        </span>
      )}
      {counts.absorbedWords! > 0 && (
        <span title="Words at the reference’s unintelligible-speech tags. They are neither hits nor errors.">
          {formatCount(counts.absorbedWords!)} <span className="muted">absorbed</span>
        </span>
      )}
      {CRITICAL_METRICS.some(({ errorField }) => (counts[errorField] ?? 0) > 0) && (
        <span
          title="Marks an error that can change the meaning."
          className={joinClassNames(styles.critical, styles.sample)}
        >
          critical
        </span>
      )}
    </p>
  );
}
