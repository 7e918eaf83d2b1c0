import { useEffect, useState } from 'react';
import type { SampleItem } from '../../core/model/labeling';
import { getAudioRecordingId, useAudioFiles } from '../../state/audio';
import { useResults } from '../../state/results';

const LEAD_SECONDS = 1.5;
const CLIP_SECONDS = 5;

/** Plays the audio around `item` when it changes, if `playsOnArrival`. Returns a replay function, or null without audio. */
export function useItemAudio(item: SampleItem, playsOnArrival: boolean): (() => void) | null {
  const recording = useResults(({ plan }) => plan?.recordings.find(({ id }) => id === item.recording));
  const file = useAudioFiles(({ files }) => files.get(recording ? getAudioRecordingId(recording) : item.recording));
  const [request, setRequest] = useState<{ item: SampleItem } | null>(null);
  useEffect(() => {
    if (!file || (!playsOnArrival && request?.item !== item)) return undefined;
    const url = URL.createObjectURL(file);
    // A media fragment stops the clip. Without times, the recording is one utterance and plays whole.
    const start = Math.max(0, (item.time ?? 0) - LEAD_SECONDS);
    const audio = new Audio(item.time === undefined ? url : `${url}#t=${start},${start + CLIP_SECONDS}`);
    // It rejects when the next item interrupts it.
    audio.play().catch(() => {});
    return () => {
      audio.pause();
      URL.revokeObjectURL(url);
    };
  }, [file, item, playsOnArrival, request]);
  return file ? () => setRequest({ item }) : null;
}
