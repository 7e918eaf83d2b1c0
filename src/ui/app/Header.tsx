import { Link, Monitor, Moon, Redo2, Sun, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTheme } from '../../state/theme';
import { redo, undo, useWorkspace } from '../../state/workspace';
import { Button, IconButton } from '../controls/Button';
import { useShortcuts } from '../controls/use-shortcuts';
import { ExportButton } from '../export/ExportButton';
import { StudyMenu } from '../library/StudyMenu';
import { createLazyComponent } from '../controls/lazy-component';
import styles from './Header.module.css';
import { ScoringProgress } from './ScoringStatus';
import { ViewNavigation } from './ViewNavigation';

const ShareDialog = createLazyComponent(() => import('./ShareDialog'));

const THEMES = {
  system: { icon: Monitor, next: 'light' },
  light: { icon: Sun, next: 'dark' },
  dark: { icon: Moon, next: 'system' },
} as const;

function ThemeButton(): ReactNode {
  const { theme } = useTheme();
  const { icon, next } = THEMES[theme];
  return (
    <IconButton
      icon={icon}
      label={`Theme: ${theme}. Switch to ${next}`}
      onClick={() => useTheme.setState({ theme: next })}
    />
  );
}

function UndoButtons(): ReactNode {
  const undoLabel = useWorkspace(({ past }) => past.at(-1)?.label);
  const redoLabel = useWorkspace(({ future }) => future.at(-1)?.label);
  useShortcuts({ 'Mod+z': undo, 'Mod+Z': redo, 'Mod+y': redo });
  return (
    <>
      <IconButton icon={Undo2} label={undoLabel ? `Undo ${undoLabel}` : 'Undo'} disabled={!undoLabel} onClick={undo} />
      <IconButton icon={Redo2} label={redoLabel ? `Redo ${redoLabel}` : 'Redo'} disabled={!redoLabel} onClick={redo} />
    </>
  );
}

export function Header(): ReactNode {
  const [isShareDialogOpen, setShareDialogOpen] = useState(false);
  return (
    <header className={styles.header}>
      <Button className={styles.skip} onClick={() => document.getElementById('view')?.focus()}>
        Skip to the view
      </Button>
      <div className={styles.identity}>
        <h1>
          <img src="./icon.svg" alt="" width={22} height={22} />
          <span>Hearsay</span>
        </h1>
        <StudyMenu />
      </div>
      <ViewNavigation />
      <div className={styles.actions}>
        <UndoButtons />
        <Button variant="quiet" icon={Link} onClick={() => setShareDialogOpen(true)}>
          <span>Share</span>
        </Button>
        <ExportButton />
        <ThemeButton />
      </div>
      <ScoringProgress />
      {isShareDialogOpen && <ShareDialog onClose={() => setShareDialogOpen(false)} />}
    </header>
  );
}
