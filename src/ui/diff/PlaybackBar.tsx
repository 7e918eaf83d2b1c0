import { Repeat, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { formatTime } from '../../core/utils/format';
import { PLAYBACK_RATES, usePlaybackRate } from '../../state/audio';
import { Button, IconButton } from '../controls/Button';
import { Select } from '../controls/fields';
import { useShortcuts } from '../controls/use-shortcuts';
import styles from './playback.module.css';
import type { PairDiff } from './use-diff';
import type { AudioPlayer } from './use-player';
import { Waveform } from './Waveform';

const WINDOW_SECONDS = [2, 5, 10, 20, 60];
/** A last cue often stays on screen after the audio has ended. */
const DURATION_TOLERANCE_SECONDS = 1;

/** NaN until the metadata has loaded. */
function useDuration(audio: HTMLAudioElement | null): number {
  return useSyncExternalStore(
    (onChange) => {
      audio?.addEventListener('durationchange', onChange);
      return () => audio?.removeEventListener('durationchange', onChange);
    },
    () => audio?.duration ?? NaN,
  );
}

function changePlaybackRate(delta: number): void {
  usePlaybackRate.setState((rate) => PLAYBACK_RATES[PLAYBACK_RATES.indexOf(rate) + delta] ?? rate, true);
}

interface PlaybackBarProps {
  diff: PairDiff;
  player: AudioPlayer;
  selectedStep: number | undefined;
}

/** The waveform, loop and speed of the attached audio. */
export function PlaybackBar({
  diff,
  player: { file, element, play, seek, stop },
  selectedStep,
}: PlaybackBarProps): ReactNode {
  const { times } = diff.outline;
  const playbackRate = usePlaybackRate();
  const duration = useDuration(element);
  const [zoomIndex, setZoomIndex] = useState(2);
  const [isLooping, setLooping] = useState(false);
  const toggleLoop = (): void => setLooping(!isLooping);
  useShortcuts({ l: times && toggleLoop, '<': () => changePlaybackRate(-1), '>': () => changePlaybackRate(1) });

  const startTime = times?.starts[selectedStep ?? -1] ?? NaN;
  const endTime = times?.ends[selectedStep ?? -1] ?? NaN;
  useEffect(() => {
    if (!isLooping || Number.isNaN(startTime)) return undefined;
    play({ startTime, endTime }, { isLooping });
    return stop;
  }, [isLooping, startTime, endTime, play, stop]);

  if (!file || !element) return null;
  const lastWordTime = times?.starts.findLast(Number.isFinite) ?? 0;
  return (
    <section aria-label="Playback" className={styles.bar}>
      <Waveform
        diff={diff}
        file={file}
        audio={element}
        windowSeconds={WINDOW_SECONDS[zoomIndex]!}
        selectedStep={selectedStep}
        onSeek={(time) => isLooping || seek(time)}
      />
      <div className="row small">
        <Button
          variant={isLooping ? 'primary' : 'quiet'}
          icon={Repeat}
          aria-pressed={isLooping}
          aria-keyshortcuts="l"
          disabled={!times}
          onClick={toggleLoop}
        >
          Loop the word
        </Button>
        <Select
          label="Speed"
          value={String(playbackRate)}
          choices={PLAYBACK_RATES.map((rate) => ({ value: String(rate), label: `${rate}×` }))}
          onChange={(rate) => usePlaybackRate.setState(Number(rate), true)}
        />
        <IconButton
          icon={ZoomIn}
          label="Zoom in"
          disabled={zoomIndex === 0}
          onClick={() => setZoomIndex(zoomIndex - 1)}
        />
        <IconButton
          icon={ZoomOut}
          label="Zoom out"
          disabled={zoomIndex === WINDOW_SECONDS.length - 1}
          onClick={() => setZoomIndex(zoomIndex + 1)}
        />
        {lastWordTime > duration + DURATION_TOLERANCE_SECONDS && (
          <p role="status" className={styles.warning}>
            The audio ends at {formatTime(duration)}, but the words go on to {formatTime(lastWordTime)}. It may be cut
            short, or of another recording.
          </p>
        )}
      </div>
    </section>
  );
}
