import { ticks } from 'd3-array';
import type { CSSProperties, ReactNode } from 'react';
import type { SpeakerTimeline, TimelineError, TimelineInterval } from '../../core/analysis/speakers/timeline';
import { getEngineColor } from '../../core/charts/palette';
import { SPEAKER_ERROR_KINDS } from '../../core/comparison/diarization/speaker-time';
import type { PlannedEngine } from '../../core/model/study';
import { formatCount, formatQuantity, formatTime } from '../../core/utils/format';
import { useViewState } from '../../state/view-state';
import { useWidth } from '../charts/use-width';
import { Button } from '../controls/Button';
import { SegmentedControl } from '../controls/fields';
import { ScrollContainer } from '../controls/ScrollContainer';
import { Section } from '../controls/Section';
import type { OpenSpeakerDiff } from './open-speaker-diff';
import styles from './speakers.module.css';

const ERROR_LABELS = { missed: 'Missed', added: 'Added', confused: 'Confused' };
const ZOOM_CHOICES = ['1', '4', '16'].map((value) => ({ value, label: `${value}×` }));
const MAX_LISTED_ERRORS = 5;

const AXES = {
  seconds: {
    description: 'Speech that the engine missed, added or gave to the wrong speaker adds up to this recording’s DER.',
    formatPosition: formatTime,
    labelWidth: 50,
    formatLength: (seconds: number) => `${seconds.toFixed(1)} s`,
    // Round minutes read better than round seconds.
    listTicks: (length: number, count: number) =>
      length > 60 * count
        ? ticks(0, length / 60, count).map((minutes) => 60 * minutes)
        : ticks(0, length, Math.min(count, length)),
  },
  steps: {
    description:
      'Without start and end times on both sides, the axis counts aligned words. Missed words are deleted, and added ones inserted.',
    formatPosition: (step: number) => `word ${formatCount(step + 1)}`,
    labelWidth: 80,
    formatLength: (count: number) => formatQuantity(count, 'word'),
    listTicks: (length: number, count: number) => ticks(1, length, Math.min(count, length - 1)).map((word) => word - 1),
  },
};

interface TrackProps {
  timeline: SpeakerTimeline;
  label: string;
  intervals: TimelineInterval[];
  className: string | undefined;
  onOpen: OpenSpeakerDiff;
}

function Track({ timeline: { axis, length }, label, intervals, className, onOpen }: TrackProps): ReactNode {
  const { formatPosition, formatLength } = AXES[axis];
  return (
    <svg
      role="img"
      aria-label={`${label}: ${formatQuantity(intervals.length, 'interval')}`}
      viewBox={`0 0 ${length} 1`}
      preserveAspectRatio="none"
      className={className}
    >
      {intervals.map(({ start, end, step }) => (
        <rect
          key={start}
          x={start}
          width={end - start}
          height={1}
          data-opens={step !== undefined || undefined}
          onClick={() => step !== undefined && onOpen(step)}
        >
          <title>{`${label}: ${formatLength(end - start)} from ${formatPosition(start)}`}</title>
        </rect>
      ))}
    </svg>
  );
}

/** Also the keyboard's way into the timeline, whose intervals are too many to be tab stops. */
function LongestErrors({ timeline: { axis, errors }, onOpen }: Pick<TrackProps, 'timeline' | 'onOpen'>): ReactNode {
  const { formatPosition, formatLength } = AXES[axis];
  const getLength = ({ start, end }: TimelineError): number => end - start;
  const longestErrors = errors
    .toSorted((first, second) => getLength(second) - getLength(first))
    .slice(0, MAX_LISTED_ERRORS);
  if (longestErrors.length === 0) return null;
  return (
    <p className="row small figures">
      <span className="muted">Longest:</span>
      {longestErrors.map((error) => (
        <Button
          key={`${error.kind} ${error.start}`}
          variant="link"
          disabled={error.step === undefined}
          onClick={() => onOpen(error.step)}
        >
          {formatLength(getLength(error))} {error.kind} at {formatPosition(error.start)}
        </Button>
      ))}
    </p>
  );
}

export function Timeline({
  timeline,
  engine,
  onOpen,
}: Pick<TrackProps, 'timeline' | 'onOpen'> & { engine: PlannedEngine }): ReactNode {
  const [zoom, setZoom] = useViewState('speakers.zoom', '1');
  const [axisRef, axisWidth] = useWidth();
  const { axis, length, lanes, errors, totals } = timeline;
  const { description, formatPosition, formatLength, labelWidth, listTicks } = AXES[axis];
  const hasWords = lanes.some(({ turns }) => turns.reference[0]?.step !== undefined);
  // d3 may return up to 1.6 times the requested count.
  const tickCount = Math.max(1, Math.floor(axisWidth / (1.6 * labelWidth)));
  // A label closer to the end than this would be cut off.
  const lastTick = length * (1 - labelWidth / axisWidth);
  const trackProps = { timeline, onOpen };
  return (
    <Section
      title="Timeline"
      description={
        <>
          Each reference speaker’s turns in grey, above those of the matching speaker of <bdi>{engine.name}</bdi>.{' '}
          {description} {hasWords && 'Click any part to read it.'}
        </>
      }
      controls={<SegmentedControl label="Zoom" value={zoom} choices={ZOOM_CHOICES} onChange={setZoom} />}
    >
      <ScrollContainer label="Timeline">
        <div
          className={styles.timeline}
          style={{ '--zoom': zoom, '--engine': getEngineColor(engine.index) } as CSSProperties}
        >
          {SPEAKER_ERROR_KINDS.map((kind) => (
            <div key={kind} className={styles.lane}>
              <span className={styles.label}>
                {ERROR_LABELS[kind]} <span className="muted figures">{formatLength(totals[kind])}</span>
              </span>
              <Track
                {...trackProps}
                label={ERROR_LABELS[kind]}
                className={styles[kind]}
                intervals={errors.filter((error) => error.kind === kind)}
              />
            </div>
          ))}
          <div aria-hidden className={styles.lane}>
            <span className={styles.label} />
            <div ref={axisRef} className={styles.axis}>
              {listTicks(length, tickCount)
                .filter((position) => position <= lastTick)
                .map((position) => (
                  <span key={position} style={{ left: `${(100 * position) / length}%` }}>
                    {formatPosition(position)}
                  </span>
                ))}
            </div>
          </div>
          {lanes.map(({ reference, hypothesis, turns }) => (
            <div key={JSON.stringify([reference, hypothesis])} className={styles.lane}>
              <span className={styles.label}>
                <bdi>{reference ?? 'no match'}</bdi>
                <bdi className="muted">{hypothesis ?? 'no match'}</bdi>
              </span>
              <div>
                <Track
                  {...trackProps}
                  label={`${reference ?? 'No match'} in the reference`}
                  className={styles.reference}
                  intervals={turns.reference}
                />
                <Track
                  {...trackProps}
                  label={`${hypothesis ?? 'No match'} in ${engine.name}`}
                  className={styles.hypothesis}
                  intervals={turns.hypothesis}
                />
              </div>
            </div>
          ))}
        </div>
      </ScrollContainer>
      <LongestErrors {...trackProps} />
    </Section>
  );
}
