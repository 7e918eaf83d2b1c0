import { Check, Play, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ErrorExcerpt } from '../../core/analysis/errors/error-excerpts';
import type { Plan } from '../../core/comparison/plan';
import { isSpacedLanguage } from '../../core/languages/language';
import { getAlignedWords } from '../../core/review/aligned-text-range';
import { correctReference } from '../../core/review/corrections';
import { toTranscriptSelection } from '../../core/review/plan-annotations';
import { getAudioRecordingId } from '../../state/audio';
import { showNotice } from '../../state/notices';
import { useWorkspace } from '../../state/workspace';
import { Button } from '../controls/Button';
import { useShortcuts } from '../controls/use-shortcuts';
import { useAudioPlayer } from '../diff/use-player';
import { changeStudy, formatQuotedWords } from './actions';
import { ReviewButtons } from './ReviewActions';
import styles from './review.module.css';

/** Context helps to judge a disputed word. */
const CONTEXT_SECONDS = 1;

interface SuspectActionsProps {
  plan: Plan;
  excerpt: ErrorExcerpt;
  onKeep: () => void;
}

/** The actions on the current suspect, with their shortcuts. */
export function SuspectActions({ plan, excerpt, onKeep }: SuspectActionsProps): ReactNode {
  const { textRange, time, endTime, language } = excerpt;
  const { file, attachElement, play } = useAudioPlayer(getAudioRecordingId(plan.recordings[textRange.recording]!));
  const { referenceText, hypothesisText } = getAlignedWords(plan, textRange);

  function acceptHypothesis(): void {
    // Until the list is recomputed, `excerpt` is the suspect that was just accepted.
    if (useWorkspace.getState().study.recordings !== plan.study.recordings) return;
    const selection = toTranscriptSelection(plan, textRange.recording, 'reference', textRange.reference);
    if (!selection.isComplete)
      return void showNotice({ text: 'These words run on into the next row. Correct each row in the diff.' });
    changeStudy(
      'correcting the reference',
      (study) => correctReference(study, selection, hypothesisText, isSpacedLanguage(language)),
      hypothesisText
        ? `The reference now has ${formatQuotedWords(hypothesisText)}.`
        : `${formatQuotedWords(referenceText)} was taken out of the reference.`,
    );
  }
  const playExcerpt = (): void =>
    play(
      time === undefined
        ? undefined
        : { startTime: Math.max(0, time - CONTEXT_SECONDS), endTime: (endTime ?? time) + CONTEXT_SECONDS },
    );
  useShortcuts({ a: acceptHypothesis, r: onKeep, w: playExcerpt });

  return (
    <div className={`row ${styles.actions} ${styles.suspectActions}`}>
      <Button variant="primary" icon={Check} aria-keyshortcuts="a" onClick={acceptHypothesis}>
        {hypothesisText ? 'Use the engines’ words' : 'Remove from the reference'}
      </Button>
      <Button icon={X} aria-keyshortcuts="r" onClick={onKeep}>
        Keep the reference
      </Button>
      {file && (
        <>
          <Button icon={Play} aria-keyshortcuts="w" onClick={playExcerpt}>
            Listen
          </Button>
          {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- the excerpt above it is the transcript */}
          <audio ref={attachElement} />
        </>
      )}
      <ReviewButtons shortcuts isError plan={plan} alignedRange={textRange} />
    </div>
  );
}
