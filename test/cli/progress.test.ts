import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ProgressLine } from '../../src/cli/progress';

function startProgress(isTTY) {
  const writes = [];
  const progress = new ProgressLine({ isTTY, write: (text) => writes.push(text) });
  progress.start();
  progress.update('Scoring', 0.426);
  return { progress, writes };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubEnv('TERM', 'xterm');
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test('a terminal shows progress after one second, until it is stopped and erased', () => {
  const { progress, writes } = startProgress(true);
  vi.advanceTimersByTime(999);
  expect(writes).toEqual([]);
  vi.advanceTimersByTime(1);
  progress.stop();
  vi.advanceTimersByTime(1000);
  progress.update('Scoring', 0.9);
  expect(writes).toEqual(['\r\u001b[KScoring 42% (1 s)', '\r\u001b[K']);
});

test('a pipe or a file gets no progress', () => {
  const { progress, writes } = startProgress(false);
  vi.advanceTimersByTime(5000);
  progress.update('Scoring', 0.9);
  progress.stop();
  expect(writes).toEqual([]);
});
