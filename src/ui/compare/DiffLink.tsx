import type { ReactNode } from 'react';
import type { DiffLocation } from '../../core/model/diff-location';
import { openDiff } from '../../state/route';
import { Button } from '../controls/Button';
import { clearDiffFilter } from '../diff/options';
import styles from './compare.module.css';
import type { PairContext } from './pair-context';

interface DiffLinkProps {
  context: PairContext;
  location: DiffLocation;
  children: ReactNode;
}

/** Opens `location` in the diff. Renders plain text if the diff does not have that transcript. */
export function DiffLink({ context, location: diffLocation, children }: DiffLinkProps): ReactNode {
  const { recording, engine } = diffLocation;
  if (!context.canOpenDiff(recording, engine)) return <bdi>{children}</bdi>;
  const openLocation = (): void => {
    clearDiffFilter();
    openDiff(diffLocation);
  };
  return (
    <Button
      variant="link"
      className={styles.link}
      title={`Open the diff of ${engine} on ${recording}`}
      onClick={openLocation}
    >
      <bdi>{children}</bdi>
    </Button>
  );
}
