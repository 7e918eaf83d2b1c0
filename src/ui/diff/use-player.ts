import { useCallback, useEffect, useRef, useState, type RefCallback } from 'react';
import type { TimeRange } from '../../core/model/study';
import { formatTime } from '../../core/utils/format';
import { useAudioFiles, usePlaybackRate } from '../../state/audio';
import { showNotice } from '../../state/notices';

/** Engine timestamps are imprecise, and a word cut at its exact boundaries is hard to recognize. */
const MARGIN_SECONDS = 0.15;
const LOOP_GAP_MILLISECONDS = 400;

export interface AudioPlayer {
  recordingId: string;
  file: File | undefined;
  element: HTMLAudioElement | null;
  attachElement: RefCallback<HTMLAudioElement>;
  /** Without `interval`, toggles between resuming and pausing. */
  play: (interval?: TimeRange, options?: { isLooping?: boolean }) => void;
  seek: (time: number) => void;
  stop: () => void;
}

const showAudioNotice = (text: string): void => void showNotice({ topic: 'audio', text });

/** `recordingId` is the key in `useAudioFiles`: see `getAudioRecordingId`. */
export function useAudioPlayer(recordingId: string): AudioPlayer {
  const file = useAudioFiles(({ files }) => files.get(recordingId));
  const playbackRate = usePlaybackRate();
  const [element, setElement] = useState<HTMLAudioElement | null>(null);
  const audioRef = useRef<HTMLAudioElement>(null);
  const timerRef = useRef(0);
  useEffect(() => () => clearTimeout(timerRef.current), [file]);
  useEffect(() => {
    const audio = audioRef.current;
    if (audio && file) audio.playbackRate = audio.defaultPlaybackRate = playbackRate;
  }, [file, playbackRate]);

  const attachElement = useCallback(
    (audio: HTMLAudioElement) => {
      const objectUrl = (audio.src = URL.createObjectURL(file!));
      setElement((audioRef.current = audio));
      return () => {
        setElement((audioRef.current = null));
        URL.revokeObjectURL(objectUrl);
      };
    },
    [file],
  );

  const seek = useCallback((time: number) => {
    clearTimeout(timerRef.current);
    if (audioRef.current) audioRef.current.currentTime = time;
  }, []);

  const stop = useCallback(() => {
    clearTimeout(timerRef.current);
    audioRef.current?.pause();
  }, []);

  const play = useCallback<AudioPlayer['play']>(
    (interval, { isLooping = false } = {}) => {
      const audio = audioRef.current;
      clearTimeout(timerRef.current);
      if (!audio) return showAudioNotice(`“${recordingId}” has no audio. Attach a file to listen.`);
      if (!interval && !audio.paused) return audio.pause();
      if (interval && interval.startTime >= audio.duration)
        return showAudioNotice(
          `The audio ends at ${formatTime(audio.duration)}, before this word at ${formatTime(interval.startTime)}.`,
        );

      // Polls because `timeupdate` events are 250 ms apart, the length of a word.
      const pollPosition = (): void => {
        if (audio.ended || audio.currentTime >= interval!.endTime + MARGIN_SECONDS) {
          audio.pause();
          if (isLooping) timerRef.current = window.setTimeout(startPlayback, LOOP_GAP_MILLISECONDS);
        } else if (!audio.paused) timerRef.current = window.setTimeout(pollPosition, 20);
      };
      const startPlayback = (): void => {
        if (interval) audio.currentTime = Math.max(0, interval.startTime - MARGIN_SECONDS);
        // `play` rejects if a pause interrupts it, and for an undecodable file, which the `error` event reports.
        audio.play().catch(() => {});
        if (interval) timerRef.current = window.setTimeout(pollPosition, 20);
      };
      startPlayback();
    },
    [recordingId],
  );

  return { recordingId, file, element, attachElement, play, seek, stop };
}
