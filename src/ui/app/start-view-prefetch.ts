import { getCompleteScores, useResults } from '../../state/results';
import { runRequest } from '../../state/runner';

/** Runs `prefetchViews` in the background whenever scoring ends, and cancels it when scoring restarts. */
export function startViewPrefetch(): void {
  let abortController: AbortController | undefined;
  useResults.subscribe((state, previousState) => {
    const scores = getCompleteScores(state);
    if (scores === getCompleteScores(previousState)) return;
    abortController?.abort();
    if (!scores) return;
    abortController = new AbortController();
    const options = { signal: abortController.signal, background: true };
    // A view that requests the same result reports its failure.
    runRequest(async (runner) => (await import('./prefetch-views')).prefetchViews(runner, scores), options).catch(
      () => {},
    );
  });
}
