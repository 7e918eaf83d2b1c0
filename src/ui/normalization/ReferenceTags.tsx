import { useState, type ReactNode } from 'react';
import { formatList } from '../../core/utils/format';
import { useWorkspace } from '../../state/workspace';
import { Button } from '../controls/Button';
import { createLazyComponent } from '../controls/lazy-component';
import styles from './normalization.module.css';
import { useInlineUsage } from './use-usage';

const ReferenceTagsDialog = createLazyComponent(() => import('./ReferenceTagsDialog'));

/** Lists the references' tags, so that the user can check which of them absorb words. */
export function ReferenceTags(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const overrideCount = useWorkspace(({ settings }) => settings.tagOverrides.length);
  const { usage, isLargeStudy } = useInlineUsage();
  const tags = [...(usage?.tags ?? [])].sort((first, second) => second[1] - first[1]).map(([tag]) => tag);
  return (
    <>
      {(isLargeStudy || tags.length + overrideCount > 0) && (
        <Button variant="link" className={styles.found} onClick={() => setOpen(true)}>
          {tags.length > 0 ? `Tags: ${formatList(tags, 2)}` : 'List the tags'}
        </Button>
      )}
      {isOpen && <ReferenceTagsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
