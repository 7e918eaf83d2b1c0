import { useState, type ReactNode } from 'react';
import { formatList } from '../../core/utils/format';
import { useWorkspace } from '../../state/workspace';
import { Button } from '../controls/Button';
import { createLazyComponent } from '../controls/lazy-component';
import styles from './normalization.module.css';
import { useInlineUsage } from './use-usage';

const SpeakerLabelsDialog = createLazyComponent(() => import('./SpeakerLabelsDialog'));

/** Lists the detected labels, so that the user notices a word misdetected as one. */
export function SpeakerLabels(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const keptLabelCount = useWorkspace(({ settings }) => settings.keptLabels.length);
  const { usage, isLargeStudy } = useInlineUsage();
  const labels = [...(usage?.labels.keys() ?? [])];
  return (
    <>
      {(isLargeStudy || labels.length + keptLabelCount > 0) && (
        <Button variant="link" className={styles.found} onClick={() => setOpen(true)}>
          {labels.length > 0 ? `Found: ${formatList(labels, 2)}` : 'List the labels'}
        </Button>
      )}
      {isOpen && <SpeakerLabelsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
