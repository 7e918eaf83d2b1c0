import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { EDIT_NAMES, HIT } from '../../core/alignment/operations';
import type { TimeRange } from '../../core/model/study';
import { formatQuantity, formatTime } from '../../core/utils/format';
import { selectStep } from './selection';
import type { PairDiff } from './use-diff';
import styles from './playback.module.css';

const BIN_COUNT = 800;
/** The view is recentered when the selection or the playhead comes within this fraction of an edge. */
const EDGE_FRACTION = 0.08;

/** Returns an SVG path in a view box of `BIN_COUNT` by 2: undefined while decoding, and null if decoding failed. */
function usePeaksPath(file: File, { startTime, endTime }: TimeRange): string | null | undefined {
  const [result, setResult] = useState<TimeRange & { file: File; path: string | null }>();
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    async function computePath(): Promise<string> {
      const { computeAudioPeaks } = await import('./audio-peaks');
      const peaks = await computeAudioPeaks(file, { startTime, endTime }, BIN_COUNT, signal);
      const scale = Math.max(0.05, ...peaks);
      const heights = Array.from(peaks, (peak) => Math.max(0.015, peak / scale));
      return heights
        .map((height, bin) => `M${bin} ${(1 - height).toFixed(3)}h1v${(2 * height).toFixed(3)}h-1z`)
        .join('');
    }
    void computePath()
      .catch(() => null)
      .then((path) => signal.aborted || setResult({ file, startTime, endTime, path }));
    return () => controller.abort();
  }, [file, startTime, endTime]);
  return result?.file === file && result.startTime === startTime && result.endTime === endTime
    ? result.path
    : undefined;
}

interface WaveformProps {
  diff: PairDiff;
  file: File;
  audio: HTMLAudioElement;
  windowSeconds: number;
  selectedStep: number | undefined;
  onSeek: (time: number) => void;
}

/** The audio around the selected word or the playhead, with a band at each error. */
export function Waveform({ diff, file, audio, windowSeconds, selectedStep, onSeek }: WaveformProps): ReactNode {
  const { operations, times } = diff.outline;
  const selectedTime = times?.starts[selectedStep ?? 0];
  const [startTime, setStartTime] = useState(() => Math.max(0, (selectedTime || 0) - windowSeconds / 2));
  const endTime = startTime + windowSeconds;
  const path = usePeaksPath(file, { startTime, endTime });
  const playheadRef = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const revealTime = (time: number, position: number): void =>
      setStartTime((start) =>
        Math.abs((time - start) / windowSeconds - 0.5) > 0.5 - EDGE_FRACTION
          ? Math.max(0, time - position * windowSeconds)
          : start,
      );
    if (Number.isFinite(selectedTime)) revealTime(selectedTime!, 0.5);
    const revealPlayhead = (): void => revealTime(audio.currentTime, 2 * EDGE_FRACTION);
    audio.addEventListener('timeupdate', revealPlayhead);
    return () => audio.removeEventListener('timeupdate', revealPlayhead);
  }, [audio, selectedTime, windowSeconds]);

  useEffect(() => {
    let frameId = 0;
    function drawPlayhead(): void {
      cancelAnimationFrame(frameId);
      playheadRef.current?.style.setProperty('left', `${(100 * (audio.currentTime - startTime)) / windowSeconds}%`);
      if (!audio.paused) frameId = requestAnimationFrame(drawPlayhead);
    }
    drawPlayhead();
    const controller = new AbortController();
    for (const type of ['play', 'seeking']) audio.addEventListener(type, drawPlayhead, { signal: controller.signal });
    return () => {
      controller.abort();
      cancelAnimationFrame(frameId);
    };
  }, [audio, startTime, windowSeconds]);

  const visibleSteps: number[] = [];
  times?.starts.forEach((start, step) => start < endTime && times.ends[step]! >= startTime && visibleSteps.push(step));
  const errorSteps = visibleSteps.filter((step) => operations[step] !== HIT);
  const getBandStyle = (step: number): { left: string; width: string } => ({
    left: `${(100 * (times!.starts[step]! - startTime)) / windowSeconds}%`,
    width: `${(100 * (times!.ends[step]! - times!.starts[step]!)) / windowSeconds}%`,
  });

  function handleClick({ clientX, currentTarget, target }: MouseEvent<HTMLElement>): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const time = startTime + (windowSeconds * (clientX - left)) / width;
    const { errorStep } = (target as HTMLElement).dataset;
    const step = errorStep
      ? Number(errorStep)
      : visibleSteps.find((candidate) => times!.starts[candidate]! <= time && time < times!.ends[candidate]!);
    if (step !== undefined) selectStep(diff, step);
    onSeek(time);
  }

  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- the diff's keys select the same words
    <div
      role="img"
      aria-label={`Waveform from ${formatTime(startTime)} to ${formatTime(endTime)}, with ${formatQuantity(errorSteps.length, 'error')}`}
      className={styles.waveform}
      onClick={handleClick}
    >
      {errorSteps.map((step) => (
        <span
          key={step}
          data-error-step={step}
          className={styles[EDIT_NAMES[operations[step]!]!]}
          style={getBandStyle(step)}
        />
      ))}
      <svg viewBox={`0 0 ${BIN_COUNT} 2`} preserveAspectRatio="none">
        {path && <path d={path} />}
      </svg>
      {visibleSteps.includes(selectedStep!) && (
        <span className={styles.selection} style={getBandStyle(selectedStep!)} />
      )}
      <div ref={playheadRef} className={styles.playhead} />
      <div className={`small muted figures ${styles.axis}`}>
        <span>{formatTime(startTime)}</span>
        {path === null && <span>This browser cannot draw this file’s waveform.</span>}
        <span>{formatTime(endTime)}</span>
      </div>
    </div>
  );
}
