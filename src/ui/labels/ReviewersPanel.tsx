import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { countJudgments, getReviewer, setReviewer } from '../../core/review/labeling/judgments';
import { formatCount } from '../../core/utils/format';
import { createReviewFile, editLabeling, runLabelingAction, useLabeling } from '../../state/labeling';
import { Button } from '../controls/Button';
import { downloadFile } from '../controls/download';
import { Section } from '../controls/Section';
import styles from './labels.module.css';
import { MergeButton } from './MergeButton';
import { NameForm } from './NameForm';
import { switchReviewer } from './ReviewerForm';

async function downloadReviewFile(): Promise<void> {
  const { name, content } = await createReviewFile();
  downloadFile(name, content, 'application/json');
}

function removeReviewer(name: string): void {
  editLabeling(
    `removing ${name}`,
    (labeling) => ({ ...labeling, reviewers: labeling.reviewers.filter((reviewer) => reviewer.name !== name) }),
    { announcement: `The labels of ${name} were removed.` },
  );
}

export function ReviewersPanel(): ReactNode {
  const labeling = useLabeling();
  const { activeReviewer, sample } = labeling;
  const { reviewers } = setReviewer(labeling, getReviewer(labeling, activeReviewer));
  return (
    <Section
      title="Reviewers"
      description="A review file holds the sample with its sentences, your labels and the study’s corrections. A colleague with the same transcripts merges it, labels the same sample, and sends theirs back."
      controls={
        <>
          <Button icon={Download} onClick={() => void runLabelingAction(downloadReviewFile)}>
            Export my review
          </Button>
          <MergeButton />
        </>
      }
    >
      <ul className={styles.scheme}>
        {reviewers.map((reviewer) => (
          <li key={reviewer.name} className="row">
            <strong>
              <bdi>{reviewer.name}</bdi>
            </strong>
            <span className="muted figures">
              {formatCount(countJudgments(reviewer))} of {formatCount(sample!.items.length)} labelled
            </span>
            {reviewer.name === activeReviewer ? (
              <span className="muted">(you)</span>
            ) : (
              <Button
                variant="link"
                aria-label={`Remove ${reviewer.name}`}
                onClick={() => removeReviewer(reviewer.name)}
              >
                Remove
              </Button>
            )}
          </li>
        ))}
      </ul>
      <NameForm label="Label here as another reviewer" submitLabel="Switch" onSubmit={switchReviewer} />
    </Section>
  );
}
