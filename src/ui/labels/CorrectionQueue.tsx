import { useMemo, type ReactNode } from 'react';
import { getTranscriptText } from '../../core/comparison/annotations';
import type { ProposedCorrection } from '../../core/model/labeling';
import { getRangeContext } from '../../core/review/entries';
import {
  getCorrectedOffset,
  listPendingCorrections,
  revertAllCorrections,
  settleCorrection,
} from '../../core/review/labeling/proposed-corrections';
import { formatQuantity } from '../../core/utils/format';
import { runLabelingAction } from '../../state/labeling';
import { openDiff } from '../../state/route';
import { useWorkspace } from '../../state/workspace';
import { Button } from '../controls/Button';
import { Section } from '../controls/Section';
import { changeStudy } from '../review/actions';
import { ChangeInContext } from '../review/WordChange';
import styles from './labels.module.css';

export function CorrectionQueue(): ReactNode {
  const study = useWorkspace((workspace) => workspace.study);
  const pendingCorrections = useMemo(() => listPendingCorrections(study), [study]);
  const [pending] = pendingCorrections;
  const originalText = useMemo(
    () =>
      pending &&
      getTranscriptText(revertAllCorrections(study), { recording: pending.correction.recording, engine: null }),
    [study, pending],
  );
  if (!pending) return null;
  const { reviewer, correction, conflicts } = pending;

  const renderCorrection = (
    author: string,
    { recording, start, original, corrected }: ProposedCorrection,
  ): ReactNode => (
    <div key={`${author} ${start}`} className={`${styles.sentence} ${styles.correction}`}>
      <ChangeInContext
        {...getRangeContext(originalText ?? '', { start, end: start + original.length })}
        referenceText={original}
        hypothesisText={corrected}
        language=""
      />
      <p className="small muted">
        <bdi>{author}</bdi> corrected this in <bdi>{recording}</bdi>
      </p>
    </div>
  );
  const settle = (isAccepted: boolean): void =>
    void runLabelingAction(() =>
      changeStudy(
        'settling a correction',
        (current) => settleCorrection(current, pending, isAccepted),
        isAccepted ? 'The reference was corrected.' : 'The correction was rejected.',
      ),
    );
  return (
    <Section
      title="Colleagues’ corrections"
      description={`${formatQuantity(pendingCorrections.length, 'correction')} to decide. ${conflicts.length > 0 ? 'This one conflicts with yours.' : 'None changes the reference until you accept it.'}`}
    >
      {renderCorrection(reviewer, correction)}
      {conflicts.map((conflict) => renderCorrection('You', conflict))}
      <div className="row">
        <Button variant="primary" onClick={() => settle(true)}>
          {conflicts.length > 0 ? 'Use theirs' : 'Accept'}
        </Button>
        <Button onClick={() => settle(false)}>{conflicts.length > 0 ? 'Keep mine' : 'Reject'}</Button>
        <Button
          variant="link"
          onClick={() => openDiff({ recording: correction.recording, offset: getCorrectedOffset(study, correction) })}
        >
          Open in the diff
        </Button>
      </div>
    </Section>
  );
}
