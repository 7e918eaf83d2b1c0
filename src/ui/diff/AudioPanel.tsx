import { AudioLines, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Plan } from '../../core/comparison/plan';
import { formatQuantity, formatList } from '../../core/utils/format';
import { attachAudio, detachAudio, getAudioRecordingId, useAudioFiles } from '../../state/audio';
import { showNotice } from '../../state/notices';
import { IconButton } from '../controls/Button';
import { FileButton } from '../controls/FileButton';
import styles from './inspector.module.css';
import type { AudioPlayer } from './use-player';

/** Attaches `files` by name, and says where each went if that is not `currentId`. */
function attachAudioWithNotice(plan: Plan, files: File[], currentId: string): void {
  const recordingIds = [...plan.study.recordings.map(({ id }) => id), ...plan.recordings.map(getAudioRecordingId)];
  const unmatchedNames = attachAudio(files, recordingIds, currentId).map(({ name }) => name);
  const attachedFiles = useAudioFiles.getState().files;
  if (files.length === 1 && attachedFiles.get(currentId) !== files[0]) {
    const [otherId] = [...attachedFiles].find(([, file]) => file === files[0])!;
    return void showNotice({
      topic: 'audio',
      tone: 'warning',
      text: `${files[0]!.name} is named after the recording “${otherId}”, so it was attached there.`,
      action: { label: 'Use it here too', run: () => attachAudio(files, [], currentId) },
    });
  }
  const problems = [
    unmatchedNames.length > 0 && `No recording is named like ${formatList(unmatchedNames, 5)}.`,
    !attachedFiles.has(currentId) && `None is named after this recording, “${currentId}”.`,
  ].filter(Boolean);
  showNotice({
    topic: 'audio',
    tone: problems.length > 0 ? 'warning' : 'info',
    text: [`Attached ${formatQuantity(files.length - unmatchedNames.length, 'audio file')}.`, ...problems].join(' '),
  });
}

export function AudioPanel({
  plan,
  hasTimes,
  player: { recordingId: recording, file, attachElement },
}: {
  plan: Plan;
  hasTimes: boolean;
  player: AudioPlayer;
}): ReactNode {
  const onFiles = (files: File[]): void => attachAudioWithNotice(plan, files, recording);

  function onError(): void {
    showNotice({
      topic: 'audio',
      tone: 'error',
      text: `This browser cannot play ${file!.name}. Try WAV, MP3 or FLAC.`,
    });
    detachAudio(recording);
  }

  return (
    <div className={styles.audio}>
      {file ? (
        <>
          <bdi className="muted small" title={file.name}>
            {file.name}
          </bdi>
          <IconButton icon={X} label="Detach audio" onClick={() => detachAudio(recording)} />
          {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- the diff beside it is the transcript */}
          <audio ref={attachElement} controls aria-label={`Audio of ${recording}`} onError={onError} />
          {!hasTimes && <p className="muted small">No transcript has times, so the audio plays as a whole.</p>}
        </>
      ) : (
        <FileButton variant="quiet" icon={AudioLines} accept="audio/*,video/*" multiple onFiles={onFiles}>
          Attach audio
        </FileButton>
      )}
    </div>
  );
}
