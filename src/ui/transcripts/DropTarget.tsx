import { FolderInput } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useImportStatus } from '../../state/import/import-queue';
import { withImporter } from '../../state/import/lazy-importer';
import { Button } from '../controls/Button';
import { createLazyComponent } from '../controls/lazy-component';
import { hasDraggedFiles, getDroppedFiles } from './dropped-files';
import styles from './DropTarget.module.css';

const ImportPrompts = createLazyComponent(() => import('./ImportPrompts'));

function useWindowFileDrop(): boolean {
  const [isHovering, setHovering] = useState(false);
  useEffect(() => {
    const abortController = new AbortController();
    const { signal } = abortController;
    // `dragenter` on a child fires before `dragleave` on its parent, so a depth counter detects leaving the window.
    let depth = 0;
    const createDragHandler = (getNextDepth: () => number) => (event: DragEvent) =>
      hasDraggedFiles(event) && setHovering((depth = getNextDepth()) > 0);
    window.addEventListener(
      'dragenter',
      createDragHandler(() => depth + 1),
      { signal },
    );
    window.addEventListener(
      'dragleave',
      createDragHandler(() => Math.max(0, depth - 1)),
      { signal },
    );
    window.addEventListener(
      'drop',
      createDragHandler(() => 0),
      { signal, capture: true },
    );
    window.addEventListener('dragover', (event) => hasDraggedFiles(event) && event.preventDefault(), { signal });
    window.addEventListener(
      'drop',
      (event) => {
        // A paste box or another view may already have handled the drop.
        if (!hasDraggedFiles(event) || event.defaultPrevented) return;
        event.preventDefault();
        const files = getDroppedFiles(event.dataTransfer!);
        withImporter(({ addFiles }) => addFiles(files));
      },
      { signal },
    );
    return () => abortController.abort();
  }, []);
  return isHovering;
}

function ImportProgress(): ReactNode {
  const task = useImportStatus((state) => state.task);
  if (!task) return null;
  return (
    <section aria-label="Reading files" aria-busy className={`row ${styles.progress}`}>
      <span>{task.label}…</span>
      <progress aria-label={task.label} value={task.fraction} />
      <Button onClick={task.cancel}>Cancel</Button>
    </section>
  );
}

/** Imports files dropped anywhere on the page, and displays the import progress. */
export function DropTarget(): ReactNode {
  const isHovering = useWindowFileDrop();
  const prompt = useImportStatus((state) => state.prompt);
  return (
    <>
      {isHovering && (
        <div aria-hidden className={styles.overlay}>
          <p className="row">
            <FolderInput />
            Drop files or folders anywhere. They stay in this browser.
          </p>
        </div>
      )}
      <ImportProgress />
      {prompt && <ImportPrompts prompt={prompt} />}
    </>
  );
}
