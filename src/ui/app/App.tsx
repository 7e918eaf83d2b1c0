import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useResults } from '../../state/results';
import { useRoute } from '../../state/route';
import { useViewStateStore } from '../../state/view-state';
import { trackScrollOffset } from '../controls/scroll-restoration';
import { DropTarget } from '../transcripts/DropTarget';
import styles from './App.module.css';
import { ErrorBoundary } from './ErrorBoundary';
import { Header } from './Header';
import { Notices } from './Notices';
import { ScoringFailure } from './ScoringStatus';
import { Sidebar } from './Sidebar';
import { VIEWS } from './views';
import { WithScores } from './WithScores';

export function App(): ReactNode {
  const viewId = useRoute((route) => route.view);
  const isStale = useResults((results) => results.isStale && results.error === null);
  const view = VIEWS.find(({ id }) => id === viewId) ?? VIEWS[0]!;

  const mainRef = useRef<HTMLElement>(null);
  const hasNavigated = useRef(false);

  const hasPlan = useResults((results) => results.plan !== null);
  useEffect(() => {
    if (hasPlan) for (const otherView of VIEWS) if (otherView.needsScores) otherView.Component.preload();
  }, [hasPlan]);

  const restoredOffsets = useViewStateStore((state) => state.restoredOffsets);
  useLayoutEffect(() => {
    // Not returned: in Chromium the result is a promise, which React would call as the cleanup function.
    window.scrollTo(0, 0);
  }, [view]);
  useLayoutEffect(() => trackScrollOffset(document.documentElement, 'page', restoredOffsets), [restoredOffsets]);

  useEffect(() => {
    document.title = `${view.name} · Hearsay`;
    // The control that triggered the navigation is unmounted, and keyboard focus would otherwise restart at the top of
    // the page.
    if (hasNavigated.current && document.activeElement === document.body)
      mainRef.current?.focus({ preventScroll: true });
    hasNavigated.current = true;
  }, [view]);

  return (
    <div className={styles.app}>
      <ErrorBoundary>
        <Header />
      </ErrorBoundary>
      <ErrorBoundary>
        <Sidebar />
      </ErrorBoundary>
      <main
        ref={mainRef}
        id="view"
        tabIndex={-1}
        aria-label={view.name}
        aria-busy={isStale}
        className={`stack ${styles.main}`}
      >
        <ScoringFailure />
        <ErrorBoundary key={view.id}>
          {view.needsScores ? (
            <WithScores omitsNotices={view.rendersNotices}>{(scores) => <view.Component scores={scores} />}</WithScores>
          ) : (
            <view.Component />
          )}
        </ErrorBoundary>
      </main>
      <DropTarget />
      <Notices />
    </div>
  );
}
