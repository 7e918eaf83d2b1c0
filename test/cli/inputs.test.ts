import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadStudyFromPaths } from '../../src/cli/load-study';
import { runReadCommand } from '../../src/cli/read';
import { formatDiagnostic } from '../../src/core/model/diagnostic';
import { serializeStudyFile } from '../../src/core/serialization/study-file';
import { summarizeTestStudy, type TestFiles } from '../core/formats/support';
import { SAMPLES } from '../core/formats/samples';
import { createTestSettings, createTestStudy } from '../support/studies';

/** Writes `files` and returns a path resolver. The ancestor directories have misleading names. */
function writeTempFiles(files: TestFiles) {
  const rootDirectory = mkdtempSync(join(tmpdir(), 'hearsay-'));
  onTestFinished(() => rmSync(rootDirectory, { recursive: true }));
  const resolvePath = (path = '') => join(rootDirectory, 'reference', '.hidden', path);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(resolvePath(path)), { recursive: true });
    writeFileSync(resolvePath(path), content);
  }
  return resolvePath;
}

test('a directory is imported with its metadata, and a symlink cycle is not followed', async () => {
  const resolvePath = writeTempFiles({
    'reference/2.txt': 'a',
    'reference/10.txt': 'b',
    'x/2.txt': 'c',
    'x/10.txt': 'd',
    '.git/HEAD': '',
    '../m.csv': 'call,text\n2,cats\n',
  });
  symlinkSync(resolvePath(), resolvePath('x/loop'));
  const { study } = await loadStudyFromPaths([resolvePath()], { metadata: resolvePath('../m.csv') });
  expect(summarizeTestStudy(study)).toEqual(['x', '2: a | c', '10: b | d']);
  expect(study.recordings[0]!.metadata).toEqual({ text: 'cats' });
  expect(study.warnings.map(formatDiagnostic)).toEqual(['1 file set aside: .hidden/.git.']);
});

test('a broken link is reported under its own path, and a link to an enclosing directory is skipped', async () => {
  const resolvePath = writeTempFiles({ 'reference/1.txt': 'a', 'x/1.txt': 'b', '../y/1.txt': 'c' });
  for (const path of ['loop', 'x/2.txt']) symlinkSync(resolvePath(path), resolvePath(path));
  symlinkSync(resolvePath('absent'), resolvePath('x/dangling'));
  symlinkSync(resolvePath('..'), resolvePath('parent'));
  const { study } = await loadStudyFromPaths([resolvePath()], {});
  expect(summarizeTestStudy(study)).toEqual(['x', '1: a | b']);
  expect(study.warnings.map(({ message }) => message)).toEqual([
    '.hidden/loop/: Its symbolic links form a loop.',
    '.hidden/x/2.txt: Its symbolic links form a loop.',
    '.hidden/x/dangling/: No such file or folder.',
  ]);
});

test('the first file or directory is the reference', async () => {
  const resolvePath = writeTempFiles({
    'anna/a.txt': 'a',
    'anna/b.txt': 'b',
    'x/a.txt': 'c',
    'x/b.txt': 'd',
    'said.txt': 'e',
    'human.txt': 'f',
    'gold_rush.txt': 'g',
  });
  const loadOutline = async (...paths: string[]) =>
    summarizeTestStudy((await loadStudyFromPaths(paths.map(resolvePath), {})).study);
  expect(await loadOutline('anna', 'x')).toEqual(['x', 'a: a | c', 'b: b | d']);
  expect(await loadOutline('said.txt', 'human.txt')).toEqual(['human', 'said: e | f']);
  expect(await loadOutline('said.txt', 'gold_rush.txt')).toEqual(['gold_rush', 'said: e | g']);
  expect(await loadOutline('said.txt', 'said.txt')).toEqual(['hypothesis', 'said: e | e']);
});

test('a study file comes with its settings', async () => {
  const studyFile = { study: createTestStudy([['a', 'b']]), settings: createTestSettings('raw') };
  const resolvePath = writeTempFiles({ saved: [...serializeStudyFile(studyFile.study, studyFile.settings)].join('') });
  expect(await loadStudyFromPaths([resolvePath('saved')], {})).toEqual({
    ...studyFile,
    inputPaths: [resolvePath('saved')],
  });
});

test('when nothing can be scored, one line names the file and the cause', async () => {
  const resolvePath = writeTempFiles({
    'ref.txt': Uint8Array.of(0xe9),
    'x.txt': 'é',
    'y.txt': 'e',
    'ids.csv': 'id,reference\n1,a\n',
  });
  await expect(loadStudyFromPaths([resolvePath('none.txt')], {})).rejects.toThrow(/none.txt: No such file or folder.$/);
  await expect(
    loadStudyFromPaths([resolvePath('ref.txt'), resolvePath('x.txt'), resolvePath('y.txt')], {}),
  ).rejects.toThrow(/^ref.txt: Not UTF-8 text./);
  await expect(loadStudyFromPaths([resolvePath('ids.csv')], {})).rejects.toThrow(
    /ids.csv: There is a reference, but no/,
  );
  expect(
    summarizeTestStudy(
      (await loadStudyFromPaths([resolvePath('ref.txt'), resolvePath('y.txt')], { encoding: 'latin1' })).study,
    )[1],
  ).toContain('é | e');
});

test('read prints the requested tiers', async () => {
  const resolvePath = writeTempFiles({ grid: SAMPLES.textGrid!.content, 'a.txt': 'a' });
  expect(await runReadCommand(resolvePath('grid'), { tier: ['Ben - word'] })).toBe('We sold 20 kites.');
  await expect(runReadCommand(resolvePath('a.txt'), { tier: ['x'] })).rejects.toThrow(
    'Only TextGrid and ELAN files have tiers.',
  );
});

test('--text-field reads JSON of an unknown layout, and --plain reads unknown timed text', async () => {
  const resolvePath = writeTempFiles({ 'a.json': '{"out": {"said": "hello there"}}', 'b.txt': '{0}{25}a\n{50}{75}b' });
  await expect(runReadCommand(resolvePath('a.json'), {})).rejects.toThrow(/--text-field.*out\.said/);
  expect(await runReadCommand(resolvePath('a.json'), { textField: ['out.said'] })).toBe('hello there');
  await expect(runReadCommand(resolvePath('b.txt'), {})).rejects.toThrow('--plain');
  expect(await runReadCommand(resolvePath('b.txt'), { plain: true })).toBe('{0}{25}a\n{50}{75}b');
});
