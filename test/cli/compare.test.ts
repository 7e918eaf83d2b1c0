import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempDisposableSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';

const COMMAND_PATH = resolve('dist/cli/hearsay.js');
const PAIR_OPTIONS = ['--baseline', 'production', '--candidate', 'candidate'];

let directory: ReturnType<typeof mkdtempDisposableSync>;

function writeRecording(id: number) {
  const texts = {
    reference: 'the cat sat on the mat',
    production: 'the hat sat on a mat',
    candidate: 'the cat sat on a mat',
  };
  for (const [name, text] of Object.entries(texts)) {
    mkdirSync(join(directory.path, 'evaluation', name), { recursive: true });
    writeFileSync(join(directory.path, 'evaluation', name, `${id}.txt`), text);
  }
}

beforeEach(() => {
  directory = mkdtempDisposableSync(join(tmpdir(), 'hearsay-'));
  writeRecording(1);
});
afterEach(() => directory.remove());

const runCompare = (...options: string[]) =>
  spawnSync('node', [COMMAND_PATH, 'compare', 'evaluation', ...PAIR_OPTIONS, ...options], {
    cwd: directory.path,
    encoding: 'utf8',
  });

test.skipIf(process.platform === 'win32')('the manual’s CI step passes, and fails once a file is removed', () => {
  for (let id = 2; id <= 8; id++) writeRecording(id);
  const binDirectory = join(directory.path, 'node_modules/.bin');
  mkdirSync(binDirectory, { recursive: true });
  writeFileSync(join(binDirectory, 'hearsay'), `#!/bin/sh\nexec node "${COMMAND_PATH}" "$@"\n`, { mode: 0o755 });
  const script = /```sh\n(.*?)```/s.exec(readFileSync('docs/gate.md', 'utf8'))![1]!;
  const runStep = () => spawnSync('sh', ['-ec', script], { cwd: directory.path, encoding: 'utf8' });

  expect(runStep()).toMatchObject({ status: 0, stdout: expect.stringContaining('Gate passed') });
  rmSync(join(directory.path, 'evaluation/candidate/3.txt'));
  expect(runStep()).toMatchObject({ status: 2, stdout: expect.stringContaining('lacks 1 transcript') });
});

test('too little data exits 1, unless there is a fixed limit', () => {
  expect(runCompare()).toMatchObject({ status: 1, stderr: expect.stringContaining('too little data') });
  expect(runCompare('--max', 'wer=0.2').status).toBe(0);
  expect(runCompare('--max', 'wer=0.1', '--max', 'wer=0.2').status).toBe(2);
});

test('a percentage is refused as a limit, and an input as the output', () => {
  expect(runCompare('--max', 'wer=12')).toMatchObject({ status: 1, stderr: expect.stringContaining('wer=0.12') });
  expect(runCompare('-o', 'evaluation/reference/1.txt')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('one of the inputs'),
  });
});
