import type { ReactNode } from 'react';
import styles from './Dialogs.module.css';

const MAX_PREVIEW_LENGTH = 3000;

export function TextPreview({ text }: { text: string }): ReactNode {
  const end =
    text.length > MAX_PREVIEW_LENGTH
      ? Math.max(text.lastIndexOf(' ', MAX_PREVIEW_LENGTH), MAX_PREVIEW_LENGTH / 2)
      : text.length;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a scrolling area must be reachable
    <div role="group" aria-label="Text as read" tabIndex={0} dir="auto" className={styles.preview}>
      {text ? text.slice(0, end) : <i className="muted">No words.</i>}
      {end < text.length && ' …'}
    </div>
  );
}
