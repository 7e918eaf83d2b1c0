import { Check, Link, Play, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { WordDetails } from '../../core/analysis/diff/word-details';
import { formatTime } from '../../core/utils/format';
import { Button, IconButton } from '../controls/Button';
import { joinClassNames } from '../controls/class-names';
import { EngineName } from '../controls/EngineName';
import { Checkbox } from '../controls/fields';
import { ReviewActions } from '../review/ReviewActions';
import { copyWordLink } from './copy-word-link';
import styles from './inspector.module.css';
import marks from './marks.module.css';
import { setDiffLocation, switchEngine } from './selection';
import type { PairDiff } from './use-diff';
import type { AudioPlayer } from './use-player';
import { CodePoints, WordForms } from './WordForms';
import { useEngineOrder } from '../controls/use-engine-order';

/** A step's details, with the diff that they belong to. */
export interface WordInspection {
  diff: PairDiff;
  word: WordDetails;
}

const OUTCOME_LABELS = { hit: 'Right', substitution: 'Substitution', deletion: 'Deletion', insertion: 'Insertion' };

function getOutcomeLabel({ outcome, forgiven }: WordDetails, findingLabel?: string): string {
  if (findingLabel && outcome === 'hit') return findingLabel;
  return forgiven ? 'Forgiven' : OUTCOME_LABELS[outcome];
}

/** Returns the announcement for screen readers. */
export function describeWordOutcome(word: WordDetails, findingLabel?: string): string {
  const [referenceText, hypothesisText] = [word.reference?.written, word.hypothesis?.written];
  return `${getOutcomeLabel(word, findingLabel)}: ${referenceText && hypothesisText && referenceText !== hypothesisText ? `${hypothesisText} for ${referenceText}` : referenceText || hypothesisText}`;
}

function EngineHypothesesTable({ diff: { plan, engine, outline }, word }: WordInspection): ReactNode {
  const outputs = useEngineOrder(plan.engines).map((engineIndex) => ({
    ...word.engineOutputs[engineIndex]!,
    engineIndex,
  }));
  return (
    <table className={styles.hypotheses}>
      <caption className="muted">What each engine heard</caption>
      <tbody>
        {outputs.map(({ text, outcome, engineIndex }) => (
          <tr key={engineIndex} aria-current={engineIndex === engine || undefined}>
            <th scope="row">
              <Button variant="link" onClick={() => switchEngine(plan.engines[engineIndex]!.name)}>
                <EngineName engine={plan.engines[engineIndex]!} />
              </Button>
            </th>
            <td>
              {text ? (
                <bdi lang={outline.language} className={joinClassNames(outcome !== 'hit' && marks[outcome])}>
                  {text}
                </bdi>
              ) : (
                <span className="muted">nothing</span>
              )}
            </td>
            <td>
              {outcome === 'hit' && <Check aria-hidden />}
              <span className="visually-hidden">{OUTCOME_LABELS[outcome]}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function WordReviewControls({
  diff: { plan, recording, engine },
  word,
  shortcuts,
}: WordInspection & { shortcuts: boolean }): ReactNode {
  const [isWholePhrase, setWholePhrase] = useState(false);
  const ranges = (isWholePhrase && word.phrase) || word.ranges;
  const { reference, hypotheses } = plan.recordings[recording]!;
  const renderQuote = (text: string, { start, end }: typeof ranges.reference): ReactNode =>
    start < end ? <bdi>“{text.slice(start, end)}”</bdi> : 'nothing';
  return (
    <div className={styles.reviewActions}>
      <ReviewActions
        plan={plan}
        alignedRange={{ recording, engine, ...ranges }}
        isError={word.outcome !== 'hit'}
        shortcuts={shortcuts}
      />
      {word.phrase && (
        <Checkbox checked={isWholePhrase} onChange={setWholePhrase} className="small">
          <span>
            Judge the whole phrase: {renderQuote(hypotheses[engine]!.text, word.phrase.hypothesis)} for{' '}
            {renderQuote(reference.text, word.phrase.reference)}
          </span>
        </Checkbox>
      )}
    </div>
  );
}

/** Replaces the inspector while nothing is selected. */
export function InspectorHints(): ReactNode {
  return (
    <>
      <p className="muted">
        Select a word to see how it was scored and what each engine heard, or press <kbd>n</kbd> for the next error.
      </p>
      <p className="muted">
        A <span className={marks.forgiven}>dotted</span> word is written differently but forgiven by a rule.{' '}
        <span className={marks.ignored}>Small</span> words are not scored.
      </p>
    </>
  );
}

interface WordInspectorProps extends WordInspection {
  player: AudioPlayer;
  /** True if the selection has changed, so shortcuts must not act on this word. */
  isStale: boolean;
  /** Names the finding of another metric at this word. It replaces the label of a correct word. */
  findingLabel?: string;
}

export function WordInspector({ diff, word, player, isStale, findingLabel }: WordInspectorProps): ReactNode {
  const { plan, engine, outline } = diff;
  const { outcome, speaker, time, timeSourceEngine } = word;
  return (
    <>
      <div className={styles.heading}>
        <h2>
          <span
            className={joinClassNames(
              marks.sample,
              outcome !== 'hit' && marks[outcome],
              word.forgiven && marks.forgiven,
            )}
          >
            {getOutcomeLabel(word, findingLabel)}
          </span>
        </h2>
        {time && player.file && <IconButton icon={Play} label="Play the word" onClick={() => player.play(time)} />}
        <IconButton
          icon={Link}
          label="Copy link to this word"
          aria-keyshortcuts="y"
          onClick={() => void copyWordLink(diff, word.step)}
        />
        <IconButton icon={X} label="Clear the selection" onClick={() => setDiffLocation({})} />
      </div>
      <dl className={styles.forms}>
        <WordForms label="Reference" form={word.reference} lang={outline.language} />
        <WordForms
          label={<EngineName engine={plan.engines[engine]!} />}
          form={word.hypothesis}
          lang={outline.language}
        />
        {speaker && (
          <div>
            <dt>Speaker</dt>
            <dd>
              <bdi>{speaker}</bdi>
              {word.wrongSpeaker && <p className="small">{word.wrongSpeaker}.</p>}
            </dd>
          </div>
        )}
        {time && (
          <div>
            <dt>Time</dt>
            <dd className="figures">
              {formatTime(time.startTime)}.{Math.floor((time.startTime % 1) * 10)}
              {timeSourceEngine !== undefined && (
                <span className="muted small">
                  {' '}
                  from <bdi>{plan.engines[timeSourceEngine]!.name}</bdi>
                </span>
              )}
            </dd>
          </div>
        )}
      </dl>
      <WordReviewControls key={word.step} diff={diff} word={word} shortcuts={!isStale} />
      {plan.engines.length > 1 && <EngineHypothesesTable diff={diff} word={word} />}
      <CodePoints
        forms={[word.reference, word.hypothesis].filter((form) => form !== undefined)}
        lang={outline.language}
      />
    </>
  );
}
