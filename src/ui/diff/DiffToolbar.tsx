import { ChevronDown, ChevronUp, Funnel, Keyboard } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { findFirstIndex } from '../../core/utils/bisect';
import { formatQuantity, formatCount } from '../../core/utils/format';
import { useViewState } from '../../state/view-state';
import { Button, IconButton } from '../controls/Button';
import { joinClassNames } from '../controls/class-names';
import { Checkbox, SegmentedControl } from '../controls/fields';
import { useShortcuts } from '../controls/use-shortcuts';
import { DiffFilters } from './DiffFilters';
import { changeDiffFilter, DIFF_LAYOUTS, isNarrowingFilter, useDiffOptions } from './options';
import { ShortcutsDialog } from './ShortcutsDialog';
import type { PairDiff } from './use-diff';
import type { NavigationDirection, NavigationTargets } from './use-error-navigation';
import styles from './view.module.css';

interface DiffToolbarProps {
  diff: PairDiff;
  selectedStep: number | undefined;
  /** The search matches, once computed. */
  matches: NavigationTargets | undefined;
  /** Undefined while a newer diff is being computed. */
  navigateErrors: ((targets: NavigationTargets, direction: NavigationDirection) => void) | undefined;
  focusText: () => void;
  /** Rendered beside the error navigation buttons. */
  children: ReactNode;
}

/** Returns "3 of 40 errors", or "40 errors" if `selectedStep` is not in `steps`. */
function formatPosition(
  steps: ArrayLike<number>,
  selectedStep: number | undefined,
  singular: string,
  plural?: string,
): string {
  const position =
    selectedStep === undefined ? -1 : findFirstIndex(steps.length, (index) => steps[index]! >= selectedStep);
  return `${position >= 0 && steps[position] === selectedStep ? `${formatCount(position + 1)} of ` : ''}${formatQuantity(steps.length, singular, plural)}`;
}

export function DiffToolbar({
  diff,
  selectedStep,
  matches,
  navigateErrors,
  focusText,
  children,
}: DiffToolbarProps): ReactNode {
  const { layout, asScored, filter, query } = useDiffOptions();
  const [isFilterOpen, setFilterOpen] = useViewState('diff.filterOpen', false);
  const [isShortcutsOpen, setShortcutsOpen] = useState(false);
  const searchInputRef = useRef<HTMLInputElement>(null);
  const goToError = (direction: NavigationDirection): void => navigateErrors?.({ steps: diff.targetSteps }, direction);
  const goToMatch = (direction: NavigationDirection): void => matches && navigateErrors?.(matches, direction);

  useShortcuts({
    ...(navigateErrors && { n: () => goToError(1), p: () => goToError(-1) }),
    f: () => goToMatch(1),
    F: () => goToMatch(-1),
    v: () =>
      useDiffOptions.setState({
        layout:
          DIFF_LAYOUTS[(DIFF_LAYOUTS.findIndex(({ value }) => value === layout) + 1) % DIFF_LAYOUTS.length]!.value,
      }),
    o: () => changeDiffFilter({ errorsOnly: !filter.errorsOnly }),
    s: () => useDiffOptions.setState({ asScored: !asScored }),
    '/': () => {
      searchInputRef.current?.focus();
      searchInputRef.current?.select();
    },
    '?': () => setShortcutsOpen(true),
  });

  return (
    <>
      <div className={joinClassNames('row', styles.toolbar)}>
        <SegmentedControl
          label="Layout"
          value={layout}
          choices={DIFF_LAYOUTS}
          onChange={(nextLayout) => useDiffOptions.setState({ layout: nextLayout })}
        />
        <Checkbox checked={filter.errorsOnly ?? false} onChange={(errorsOnly) => changeDiffFilter({ errorsOnly })}>
          Errors only
        </Checkbox>
        <Checkbox checked={asScored} onChange={(checked) => useDiffOptions.setState({ asScored: checked })}>
          As scored
        </Checkbox>
        <Button variant="quiet" icon={Funnel} aria-expanded={isFilterOpen} onClick={() => setFilterOpen(!isFilterOpen)}>
          Filter
        </Button>
        <div className={styles.search}>
          <input
            ref={searchInputRef}
            type="search"
            dir="auto"
            aria-label="Search the text"
            placeholder="Search"
            value={query}
            onChange={({ target }) => useDiffOptions.setState({ query: target.value })}
            onKeyDown={(event) => {
              if (event.nativeEvent.isComposing) return;
              if (event.key === 'Enter') goToMatch(event.shiftKey ? -1 : 1);
              if (event.key === 'Escape') {
                event.preventDefault();
                focusText();
              }
            }}
          />
          <output className="muted small figures">
            {matches && formatPosition(matches.steps, selectedStep, 'match', 'matches')}
          </output>
        </div>
        <IconButton icon={Keyboard} label="Keyboard shortcuts" onClick={() => setShortcutsOpen(true)} />
      </div>
      {(isFilterOpen || isNarrowingFilter(filter)) && <DiffFilters diff={diff} isCollapsed={!isFilterOpen} />}
      <div className={styles.errorNavigation}>
        {children}
        <div className={styles.controlGroup}>
          <span className="muted figures">
            {formatPosition(diff.targetSteps, selectedStep, diff.filter.kind === 'forgiven' ? 'difference' : 'error')}
          </span>
          <IconButton icon={ChevronUp} label="Previous error" onClick={() => goToError(-1)} />
          <IconButton icon={ChevronDown} label="Next error" onClick={() => goToError(1)} />
        </div>
      </div>
      {isShortcutsOpen && <ShortcutsDialog onClose={() => setShortcutsOpen(false)} />}
    </>
  );
}
