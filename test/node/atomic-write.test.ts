import {
  chmodSync,
  lstatSync,
  mkdtempDisposableSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeFileAtomically } from '../../src/node/atomic-write';

function createExistingFile() {
  const directory = mkdtempDisposableSync(join(tmpdir(), 'hearsay-'));
  onTestFinished(() => directory.remove());
  const path = join(directory.path, 'scores.csv');
  writeFileSync(path, 'previous');
  return { directory: directory.path, path };
}

const createBlocks = (text: string) => ReadableStream.from([Buffer.from(text)]);

test('a failure after the first block leaves the previous file and no temporary file', async () => {
  const { directory, path } = createExistingFile();
  async function* generateBlocks() {
    yield Buffer.from('partial');
    expect(readFileSync(path, 'utf8')).toBe('previous');
    throw new Error('export failed');
  }
  await expect(writeFileAtomically(path, generateBlocks())).rejects.toThrow('export failed');
  expect(readFileSync(path, 'utf8')).toBe('previous');
  expect(readdirSync(directory)).toEqual(['scores.csv']);
});

test.each(['scores.csv', 'absent.csv'])('writes through a symbolic link to %s', async (targetName) => {
  const { directory } = createExistingFile();
  const linkPath = join(directory, 'latest.csv');
  symlinkSync(targetName, linkPath);
  await writeFileAtomically(linkPath, createBlocks('new'));
  expect(lstatSync(linkPath).isSymbolicLink()).toBe(true);
  expect(readFileSync(join(directory, targetName), 'utf8')).toBe('new');
});

test.each([0o600, 0o666])('keeps the mode %d of the replaced file', async (mode) => {
  const { path } = createExistingFile();
  chmodSync(path, mode);
  await writeFileAtomically(path, createBlocks('new'));
  expect(statSync(path).mode & 0o777).toBe(mode);
});
