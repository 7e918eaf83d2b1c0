import { ChevronDown, PanelLeftClose, SlidersHorizontal } from 'lucide-react';
import { useEffect, useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { getLanguageName } from '../../core/languages/registry';
import { findPresetId, PRESETS } from '../../core/model/presets';
import { countListEntries } from '../../core/model/settings-override';
import { formatQuantity } from '../../core/utils/format';
import { useSettingsOverride } from '../../state/settings-override';
import { readStorageItem, writeStorageItem } from '../../state/storage/web-storage';
import { useWorkspace } from '../../state/workspace';
import { Button, IconButton } from '../controls/Button';
import { NormalizationPanel } from '../normalization/NormalizationPanel';
import { useLanguage, usePlanLanguages } from '../normalization/use-language';
import styles from './App.module.css';
import { ErrorBoundary } from './ErrorBoundary';

const STORAGE_NAME = 'normalization-open';

const narrowScreenQuery = window.matchMedia?.('(max-width: 60rem)') as MediaQueryList | undefined;

function subscribeToScreenWidth(onChange: () => void): () => void {
  narrowScreenQuery?.addEventListener('change', onChange);
  return () => narrowScreenQuery?.removeEventListener('change', onChange);
}

/** On a narrow screen the open panel is above the view and covers half of it, so there it always starts collapsed. */
function useOpenState(): [boolean, (isOpen: boolean) => void] {
  const isNarrow = useSyncExternalStore(subscribeToScreenWidth, () => narrowScreenQuery?.matches);
  const narrowState = useState(false);
  const [isOpen, setOpen] = useState(() => readStorageItem<boolean>('localStorage', STORAGE_NAME) ?? true);
  function storeOpenState(nextIsOpen: boolean): void {
    writeStorageItem('localStorage', STORAGE_NAME, nextIsOpen);
    setOpen(nextIsOpen);
  }
  return isNarrow ? narrowState : [isOpen, storeOpenState];
}

function useSettingsSummary(): string {
  const settings = useWorkspace((workspace) => workspace.settings);
  const language = useLanguage();
  const languageCount = new Set(usePlanLanguages().map(({ tag }) => tag)).size;
  const settingsOverride = useSettingsOverride();
  const preset = findPresetId(settings.rules);
  const entryCount = countListEntries({ ...settings, keywordGroups: [] });
  return [
    preset ? PRESETS[preset].name : `Custom, ${formatQuantity(settings.rules.length, 'rule')}`,
    languageCount > 1 ? formatQuantity(languageCount, 'language') : language && getLanguageName(language.tag),
    entryCount > 0 && formatQuantity(entryCount, 'list entry', 'list entries'),
    settingsOverride && `from a ${settingsOverride.source}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The normalization panel beside the view or, when collapsed, a one-line summary above it. */
export function Sidebar(): ReactNode {
  const [isOpen, setOpen] = useOpenState();
  const summary = useSettingsSummary();

  // Each state has its own button, so focus is moved from one to the other.
  const buttonRef = useRef<HTMLButtonElement>(null);
  const hasToggled = useRef(false);
  useEffect(() => {
    if (hasToggled.current) buttonRef.current?.focus({ preventScroll: true });
    hasToggled.current = false;
  }, [isOpen]);
  function togglePanel(): void {
    hasToggled.current = true;
    setOpen(!isOpen);
  }

  const buttonProps = { ref: buttonRef, 'aria-expanded': isOpen, onClick: togglePanel };
  return (
    <aside aria-label="Normalization" className={isOpen ? styles.sidebar : styles.collapsedSidebar}>
      {isOpen ? (
        <div className={styles.sidebarContent}>
          <IconButton icon={PanelLeftClose} label="Collapse the panel" className={styles.collapse} {...buttonProps} />
          <ErrorBoundary>
            <NormalizationPanel />
          </ErrorBoundary>
        </div>
      ) : (
        <Button variant="quiet" icon={SlidersHorizontal} {...buttonProps}>
          Normalization: <span className="muted">{summary}</span>
          <ChevronDown aria-hidden />
        </Button>
      )}
    </aside>
  );
}
