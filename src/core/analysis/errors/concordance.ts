import { bisectLeft, groups } from 'd3-array';
import type { Plan } from '../../comparison/plan';
import type { Runner } from '../../comparison/runner';
import type { ErrorExcerpt, ExcerptSubject } from './error-excerpts';
import { locateError, type ErrorSelection } from './frequent';
import type { ScoredItem } from './top-k';
import { quoteItemsJob } from './jobs';

/** One page of a list of excerpts, with the plan that they refer to. */
export interface ExcerptPage {
  plan: Plan;
  excerpts: ErrorExcerpt[];
  /** The list index of the page's first excerpt, and the length of the list. */
  firstIndex: number;
  totalCount: number;
}

export interface PageRequest {
  page: number;
  size: number;
}

async function fetchExcerpts(
  runner: Runner,
  plan: Plan,
  subject: ExcerptSubject,
  scoredItems: Omit<ScoredItem, 'score'>[],
): Promise<ErrorExcerpt[]> {
  const excerpts: ErrorExcerpt[] = [];
  await Promise.all(
    groups(scoredItems.keys(), (position) => scoredItems[position]!.recording).map(async ([recording, positions]) => {
      const items = positions.map((position) => scoredItems[position]!.item);
      const recordingExcerpts = await runner.inspect(quoteItemsJob, plan, recording, { subject, recording, items });
      positions.forEach((position, index) => (excerpts[position] = recordingExcerpts[index]!));
    }),
  );
  return excerpts;
}

/** Clamps `page`, because the list may have shrunk since it was selected. */
function getPageStart({ page, size }: PageRequest, totalCount: number): number {
  return size * Math.max(0, Math.min(page, Math.ceil(totalCount / size) - 1));
}

export async function fetchExcerptPage(
  runner: Runner,
  plan: Plan,
  subject: ExcerptSubject,
  scoredItems: ScoredItem[],
  request: PageRequest,
): Promise<ExcerptPage> {
  const firstIndex = getPageStart(request, scoredItems.length);
  const excerpts = await fetchExcerpts(runner, plan, subject, scoredItems.slice(firstIndex, firstIndex + request.size));
  return { plan, excerpts, firstIndex, totalCount: scoredItems.length };
}

/** Fetches a page of the occurrences of `error`. Engines that make it at the same location share an excerpt. */
export async function fetchConcordancePage(
  runner: Runner,
  plan: Plan,
  error: ErrorSelection,
  request: PageRequest,
): Promise<ExcerptPage> {
  const recordings = await locateError(runner, plan, error);
  const firstIndex = getPageStart(request, recordings.length);
  const scoredItems = Array.from(recordings.subarray(firstIndex, firstIndex + request.size), (recording, position) => ({
    recording,
    item: firstIndex + position - bisectLeft(recordings, recording),
  }));
  return {
    plan,
    excerpts: await fetchExcerpts(runner, plan, error, scoredItems),
    firstIndex,
    totalCount: recordings.length,
  };
}
