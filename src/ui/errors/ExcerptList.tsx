import { ArrowUpRight } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { detectTextDirection } from '../../core/analysis/diff/direction';
import type { ExcerptPage } from '../../core/analysis/errors/concordance';
import type { ErrorExcerpt } from '../../core/analysis/errors/error-excerpts';
import type { Plan } from '../../core/comparison/plan';
import { getRecordingLabel } from '../../core/model/labels';
import { formatTime, formatList } from '../../core/utils/format';
import { openDiff } from '../../state/route';
import { Button } from '../controls/Button';
import { EngineMarker, EngineName } from '../controls/EngineName';
import { TaggedText } from '../controls/TaggedText';
import { WordChange, ChangeInContext } from '../review/WordChange';
import { ReviewButtons } from '../review/ReviewActions';
import { AnnotationList } from '../review/AnnotationList';
import styles from './errors.module.css';
import { useEngineOrder } from '../controls/use-engine-order';

interface LineProps {
  plan: Plan;
  excerpt: ErrorExcerpt;
}

function ExcerptSourceLink({ plan, excerpt: { textRange, step, time } }: LineProps): ReactNode {
  const recording = plan.recordings[textRange.recording]!.id;
  return (
    <Button
      variant="link"
      title={`Open ${recording} in the diff`}
      className={`figures ${styles.source}`}
      onClick={() => openDiff({ recording, engine: plan.engines[textRange.engine]!.name, step })}
    >
      <span className="visually-hidden">Open in the diff: </span>
      <bdi>{getRecordingLabel(plan.recordings, textRange.recording)}</bdi>
      {time !== undefined && ` · ${formatTime(time)}`}
      <ArrowUpRight aria-hidden />
    </Button>
  );
}

export function ExcerptEngines({ plan, excerpt, text }: LineProps & { text?: string }): ReactNode {
  const engines = useEngineOrder(plan.engines)
    .filter((engineIndex) => excerpt.engines.includes(engineIndex))
    .map((engineIndex) => plan.engines[engineIndex]!);
  if (plan.engines.length === 1) return null;
  if (engines.length === 1) return <EngineName engine={engines[0]!} />;
  const names = formatList(engines.map(({ name }) => name));
  return (
    <span className={styles.engines} title={names}>
      {engines.map(({ index }) => (
        <EngineMarker key={index} index={index} />
      ))}
      {text ? (
        <strong className={styles.engineCount}>{text}</strong>
      ) : (
        <span className={styles.engineCount}>{engines.length} engines</span>
      )}
      <span className="visually-hidden">: {names}</span>
    </span>
  );
}

/** A longer error would leave no space for its contexts. */
const MAX_ALIGNED_LENGTH = 44;

/** The error in a column of its own, between its two contexts. */
function AlignedExcerpt({ excerpt }: { excerpt: ErrorExcerpt }): ReactNode {
  const { before, referenceText, hypothesisText, after, language } = excerpt;
  if (referenceText.length + hypothesisText.length > MAX_ALIGNED_LENGTH) return <ChangeInContext {...excerpt} />;
  const direction = detectTextDirection(before + (referenceText || hypothesisText) + after);
  return (
    <div dir={direction} lang={language} className={styles.aligned}>
      <span className={styles.before}>
        <span>
          <TaggedText text={before} />
        </span>
      </span>
      <span className={styles.change}>
        <WordChange referenceText={referenceText} hypothesisText={hypothesisText} direction={direction} />
      </span>
      <span className={styles.after}>
        <TaggedText text={after} />
      </span>
    </div>
  );
}

// Lines are keyed by index, so that a dialog opened on one survives a refresh of the list.

/** A line for each occurrence of one error. */
export function ConcordanceLines({
  excerptPage: { plan, excerpts },
  showReviewActions,
}: {
  excerptPage: ExcerptPage;
  showReviewActions?: boolean;
}): ReactNode {
  return (
    <ul aria-label="Occurrences" className={styles.lines}>
      {excerpts.map((excerpt, index) => (
        <li key={index} className={styles.occurrence}>
          <div className={`small ${styles.location}`}>
            <ExcerptSourceLink plan={plan} excerpt={excerpt} />
            <ExcerptEngines plan={plan} excerpt={excerpt} />
          </div>
          <AlignedExcerpt excerpt={excerpt} />
          {showReviewActions && <ReviewButtons compact plan={plan} alignedRange={excerpt.textRange} isError={false} />}
          {showReviewActions && <AnnotationList plan={plan} alignedRange={excerpt.textRange} />}
        </li>
      ))}
    </ul>
  );
}

interface PassageLinesProps {
  label: string;
  excerptPage: ExcerptPage;
  renderHeading: (excerpt: ErrorExcerpt) => ReactNode;
  /** Replaces each line's review buttons. */
  renderActions?: (excerpt: ErrorExcerpt, index: number) => ReactNode;
  currentIndex?: number;
  currentLineRef?: Ref<HTMLLIElement>;
}

/** Different errors, each in running text under a heading. */
export function PassageLines({
  label,
  excerptPage: { plan, excerpts },
  renderHeading,
  renderActions,
  currentIndex,
  currentLineRef,
}: PassageLinesProps): ReactNode {
  return (
    <ul aria-label={label} className={styles.lines}>
      {excerpts.map((excerpt, index) => (
        <li
          key={index}
          ref={index === currentIndex ? currentLineRef : undefined}
          aria-current={index === currentIndex || undefined}
          className={styles.passage}
        >
          <div>
            <div className="row small">
              {renderHeading(excerpt)}
              <ExcerptSourceLink plan={plan} excerpt={excerpt} />
            </div>
            <ChangeInContext {...excerpt} />
          </div>
          {renderActions?.(excerpt, index) ?? (
            <ReviewButtons compact plan={plan} alignedRange={excerpt.textRange} isError={false} />
          )}
          <AnnotationList plan={plan} alignedRange={excerpt.textRange} />
        </li>
      ))}
    </ul>
  );
}
