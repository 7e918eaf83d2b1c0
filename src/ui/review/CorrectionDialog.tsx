import { useMemo, useRef, useState, type ReactNode } from 'react';
import { detectTextDirection } from '../../core/analysis/diff/direction';
import { isSpacedLanguage } from '../../core/languages/language';
import { correctReference } from '../../core/review/corrections';
import { getRangeContext } from '../../core/review/entries';
import { toTranscriptSelection } from '../../core/review/plan-annotations';
import { getAlignedWords, type AlignedTextRange } from '../../core/review/aligned-text-range';
import type { Plan } from '../../core/comparison/plan';
import { Button } from '../controls/Button';
import { Callout } from '../controls/Callout';
import { changeStudy, formatQuotedWords } from './actions';
import { FormDialog, submitOnEnter } from './FormDialog';
import styles from './review.module.css';

export function CorrectionDialog({
  plan,
  alignedRange,
  onClose,
}: {
  plan: Plan;
  alignedRange: AlignedTextRange;
  onClose: () => void;
}): ReactNode {
  const passage = useMemo(
    () => toTranscriptSelection(plan, alignedRange.recording, 'reference', alignedRange.reference),
    [plan, alignedRange],
  );
  const { text, range, isComplete } = passage;
  const original = text.slice(range.start, range.end);
  const { hypothesisText } = getAlignedWords(plan, alignedRange);
  const [inputText, setInputText] = useState(original);
  const correctedText = inputText.trim();
  const { before, after } = getRangeContext(text, range);
  const language = plan.language.tag;
  const direction = detectTextDirection(before + original + after || hypothesisText);

  const textAreaRef = useRef<HTMLTextAreaElement>(null);

  function copyHypothesis(): void {
    setInputText(hypothesisText);
    textAreaRef.current?.focus();
  }

  function submitCorrection(): void {
    const announcement = !correctedText
      ? `${formatQuotedWords(original)} was taken out of the reference.`
      : `The reference now has ${formatQuotedWords(correctedText)}.`;
    const spaced = isSpacedLanguage(language);
    changeStudy(
      'correcting the reference',
      (study) => correctReference(study, passage, correctedText, spaced),
      announcement,
    );
  }

  return (
    <FormDialog
      title="Correct the reference"
      submitLabel="Correct"
      disabled={correctedText === original.trim()}
      onSubmit={submitCorrection}
      onClose={onClose}
    >
      <p dir={direction} lang={language} className={`${styles.words} ${styles.quote}`}>
        {before}
        {!original && ' '}
        <span className={styles.hypothesis}>{correctedText || '‸'}</span>
        {!original && !before && ' '}
        {after}
      </p>
      {!isComplete && (
        <Callout>These words run on into the next row. Only the part in this row is corrected here.</Callout>
      )}
      <label className={styles.field}>
        What was said
        <textarea
          ref={textAreaRef}
          rows={original.length > 60 ? 4 : 1}
          dir={direction}
          lang={language}
          spellCheck={false}
          className={styles.words}
          value={inputText}
          onChange={(event) => setInputText(event.target.value)}
          onKeyDown={submitOnEnter}
        />
      </label>
      {isComplete && hypothesisText !== original && (
        <div className="row">
          <Button onClick={copyHypothesis}>
            {hypothesisText ? (
              <>
                Use <bdi lang={language}>{formatQuotedWords(hypothesisText)}</bdi>
              </>
            ) : (
              'Nothing was said'
            )}
          </Button>
          <span className="muted">
            as <bdi>{plan.engines[alignedRange.engine]!.name}</bdi> has it
          </span>
        </div>
      )}
      <p className="muted">
        This changes one place, for every engine. The original is kept, and every score and export says how many
        corrections were made.
      </p>
    </FormDialog>
  );
}
