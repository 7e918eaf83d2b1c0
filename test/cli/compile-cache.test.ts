import { spawnSync } from 'node:child_process';
import { globSync, mkdtempDisposableSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const root = mkdtempDisposableSync(join(tmpdir(), 'hearsay-'));
afterAll(() => root.remove());

const inputPath = join(root.path, 'pair.csv');
writeFileSync(inputPath, 'id,reference,hypothesis\n1,The zyzzyva costs $5.,a zyzzyva costs five dollars\n');

function scorePair(cacheDirectory, env = {}) {
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    ['dist/cli/hearsay.js', 'score', inputPath, '--format', 'json'],
    { encoding: 'utf8', env: { NODE_COMPILE_CACHE: cacheDirectory, ...env } },
  );
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
  return JSON.parse(stdout).engines[0].metrics.wer;
}

const listCacheFiles = (directory) => globSync(join(directory, '*/*'));
const getModificationTimes = (paths) => paths.map((path) => statSync(path).mtimeMs);

test('a second run reuses the cached code, which holds no transcript', () => {
  const directory = join(root.path, 'reused');
  expect(scorePair(directory)).toBe(0.25);
  const paths = listCacheFiles(directory);
  const times = getModificationTimes(paths);
  expect(paths).not.toEqual([]);
  expect(paths.filter((path) => readFileSync(path).includes('zyzzyva'))).toEqual([]);
  expect(scorePair(directory)).toBe(0.25);
  expect(getModificationTimes(listCacheFiles(directory))).toEqual(times);
});

test('the command works if the cache is turned off or its directory cannot be created', () => {
  const directory = join(root.path, 'disabled');
  expect(scorePair(directory, { NODE_DISABLE_COMPILE_CACHE: '1' })).toBe(0.25);
  expect(listCacheFiles(directory)).toEqual([]);
  expect(scorePair(join(inputPath, 'cache'))).toBe(0.25);
});
