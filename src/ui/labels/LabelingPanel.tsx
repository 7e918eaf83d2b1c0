import { ChevronLeft, ChevronRight, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { SEVERITIES, type ErrorSample, type Judgment } from '../../core/model/labeling';
import { countJudgments, findUnlabeledItem, getReviewer, setJudgment } from '../../core/review/labeling/judgments';
import { formatCount } from '../../core/utils/format';
import { hashText } from '../../core/utils/hash';
import { editLabeling, useLabeling } from '../../state/labeling';
import { useViewState } from '../../state/view-state';
import { Button, IconButton } from '../controls/Button';
import { Callout } from '../controls/Callout';
import { Checkbox } from '../controls/fields';
import { Section } from '../controls/Section';
import { useShortcuts } from '../controls/use-shortcuts';
import { ItemCard } from './ItemCard';
import { SEVERITY_KEYS } from './label-keys';
import styles from './labels.module.css';
import { useItemAudio } from './use-item-audio';

export function LabelingPanel({ sample, onFinished }: { sample: ErrorSample; onFinished: () => void }): ReactNode {
  const labeling = useLabeling();
  const { scheme, isBlind, activeReviewer } = labeling;
  const reviewer = getReviewer(labeling, activeReviewer);
  const itemCount = sample.items.length;
  const labeledCount = countJudgments(reviewer);
  // Until the user moves, the first unlabeled item is shown. That resumes a session and follows Undo.
  const [selectedIndex, setSelectedIndex] = useViewState<number | null>(
    `labels.item.${hashText(JSON.stringify([activeReviewer, sample.design]))}`,
    null,
    { isTransient: true },
  );
  const firstUnlabeled = findUnlabeledItem(labeling);
  const index = Math.min(itemCount - 1, selectedIndex ?? (firstUnlabeled < 0 ? itemCount : firstUnlabeled));
  const judgment = reviewer.judgments[index];
  const [pendingSeverity, setPendingSeverity] = useState<Judgment['severity']>();
  const severity = judgment ? judgment.severity : pendingSeverity;
  const [playsOnArrival, setPlaysOnArrival] = useViewState('labels.playsOnArrival', false);
  const playAudio = useItemAudio(sample.items[index]!, playsOnArrival);

  function selectItem(newIndex: number | null): void {
    setSelectedIndex(newIndex === null ? null : Math.max(0, Math.min(itemCount - 1, newIndex)));
    setPendingSeverity(undefined);
  }

  function saveJudgment(newJudgment: Judgment | null): void {
    editLabeling('labelling an error', (current) => setJudgment(current, index, newJudgment));
  }

  function applyLabel(label: string): void {
    saveJudgment({ label, ...(severity && { severity }) });
    selectItem(index === firstUnlabeled || index === itemCount - 1 ? null : index + 1);
  }

  function toggleSeverity(value: Judgment['severity']): void {
    const newSeverity = value === severity ? undefined : value;
    if (judgment) saveJudgment({ label: judgment.label, ...(newSeverity && { severity: newSeverity }) });
    else setPendingSeverity(newSeverity);
  }

  const severities = scheme.hasSeverity ? SEVERITIES : [];
  useShortcuts({
    n: () => selectItem(index + 1),
    p: () => selectItem(index - 1),
    Backspace: judgment && (() => saveJudgment(null)),
    l: playAudio ?? undefined,
    ...Object.fromEntries(severities.map((value, position) => [SEVERITY_KEYS[position]!, () => toggleSeverity(value)])),
  });
  const otherLabels = isBlind
    ? []
    : labeling.reviewers.flatMap(({ name, judgments }) =>
        name !== activeReviewer && judgments[index] ? `${name}: ${judgments[index].label}` : [],
      );

  return (
    <>
      <Section
        title={`Error ${formatCount(index + 1)} of ${formatCount(itemCount)}`}
        description={`${activeReviewer} has labelled ${formatCount(labeledCount)}.`}
        controls={
          <>
            {playAudio && (
              <>
                <Checkbox checked={playsOnArrival} onChange={setPlaysOnArrival}>
                  Play on arrival
                </Checkbox>
                <IconButton icon={Play} label="Listen (l)" onClick={playAudio} />
              </>
            )}
            <IconButton
              icon={ChevronLeft}
              label="Previous error (p)"
              disabled={index === 0}
              onClick={() => selectItem(index - 1)}
            />
            <IconButton
              icon={ChevronRight}
              label="Next error (n)"
              disabled={index === itemCount - 1}
              onClick={() => selectItem(index + 1)}
            />
          </>
        }
      >
        <progress className={styles.progress} aria-label="Labelled errors" value={labeledCount} max={itemCount} />
        <ItemCard {...{ sample, index, scheme, isBlind }} selectedLabel={judgment?.label} onLabel={applyLabel}>
          {severities.length > 0 && (
            <div className="row" role="group" aria-label="Severity">
              {severities.map((value, position) => (
                <Button
                  key={value}
                  aria-pressed={value === severity}
                  aria-keyshortcuts={SEVERITY_KEYS[position]}
                  onClick={() => toggleSeverity(value)}
                >
                  <kbd aria-hidden>{SEVERITY_KEYS[position]}</kbd>
                  {value}
                </Button>
              ))}
            </div>
          )}
        </ItemCard>
        {otherLabels.length > 0 && <p className="muted">{otherLabels.join(' · ')}</p>}
        <p className="small muted">
          A label’s key applies it and moves on. <kbd>n</kbd> and <kbd>p</kbd> move without labelling, and{' '}
          <kbd>Backspace</kbd> removes a label.
          {!playAudio && ' To listen, attach the audio in the Diff view.'}
        </p>
      </Section>
      {labeledCount === itemCount && (
        <Callout
          actions={
            <Button variant="primary" onClick={onFinished}>
              See the results
            </Button>
          }
        >
          Every error of the sample has a label.
        </Callout>
      )}
    </>
  );
}
