import { act, renderHook, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { startScoring, useResults } from '../../src/state/results';
import { useJob } from '../../src/state/use-job';
import { changeSettings, editWorkspace, redo, undo, useWorkspace } from '../../src/state/workspace';
import { createTestSettings, createTestStudy } from '../support/studies';

const getSubstitutionCount = () => useResults.getState().scores?.totals[0].substitutions;
const waitUntilScored = () => waitFor(() => expect(useResults.getState().progress).toBeNull());

test('scores follow the newest request, are stale meanwhile, and follow undo and redo', async () => {
  const observedCounts = new Set();
  startScoring();
  useResults.subscribe(() => observedCounts.add(getSubstitutionCount()));
  editWorkspace('first', () => ({ study: createTestStudy([['a b c', 'x y z']]), settings: createTestSettings('raw') }));
  editWorkspace('second', () => ({ study: createTestStudy([['A b c', 'a b c']]) }));
  await waitUntilScored();
  expect([...observedCounts]).toEqual([undefined, 1]);

  changeSettings('a rule', { rules: ['case'] });
  expect(useResults.getState().isStale).toBe(true);
  await waitUntilScored();
  expect([getSubstitutionCount(), useResults.getState().isStale]).toEqual([0, false]);
  undo();
  await waitUntilScored();
  expect(getSubstitutionCount()).toBe(1);
  redo();
  expect(useWorkspace.getState().settings.rules).toEqual(['case']);
});

test('a job’s late result never replaces a newer one', async () => {
  let resolveSlowJob = (_result: string) => {};
  const loadSlowly = () => new Promise<string>((resolve) => (resolveSlowJob = resolve));
  const { result, rerender } = renderHook(({ load }) => useJob(load), { initialProps: { load: loadSlowly } });
  rerender({ load: async () => 'new' });
  await waitFor(() => expect(result.current.data).toBe('new'));
  await act(async () => resolveSlowJob('old'));
  expect(result.current).toMatchObject({ data: 'new', pending: false });
});
