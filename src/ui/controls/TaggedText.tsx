import type { ReactNode } from 'react';
import { splitAtTags } from '../../core/utils/markup';
import styles from './TaggedText.module.css';

/** Transcript text in which markup tags, such as `<UNIN/>`, are small and muted. */
export function TaggedText({ text }: { text: string }): ReactNode {
  return splitAtTags(text).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} className={styles.tag}>
        {part}
      </span>
    ),
  );
}
