import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  cpSync,
  linkSync,
  mkdirSync,
  mkdtempDisposableSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { serializeSettingsFile } from '../../src/core/serialization/stored-settings';
import { createTestSettings } from '../support/studies';

vi.setConfig({ testTimeout: 60_000 });

const root = mkdtempDisposableSync(join(tmpdir(), 'hearsay-'));
const commandPath = join(root.path, 'cli/hearsay.js');
const isLinux = process.platform === 'linux';
const NOBODY_USER_ID = 65_534;

// A copy, so that tests can replace the thread's script and run the command as another user.
beforeAll(() => {
  chmodSync(root.path, 0o755);
  cpSync('dist/cli', dirname(commandPath), { recursive: true });
  writeFileSync(join(root.path, 'package.json'), '{"type":"module"}');
});
afterAll(() => root.remove());

function createWorkspace(extraFiles: Record<string, string> = {}) {
  const directory = join(root.path, crypto.randomUUID());
  const getPath = (path: string) => join(directory, path);
  const files = { 'study/reference/1.txt': 'one two', 'study/alpha/1.txt': 'one too', ...extraFiles };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(getPath(path)), { recursive: true });
    writeFileSync(getPath(path), text);
  }
  const runShell = (script: string, options = {}) =>
    spawnSync('sh', ['-c', script.replaceAll('hearsay ', `"${process.execPath}" "${commandPath}" `)], {
      cwd: directory,
      encoding: 'utf8',
      ...options,
    });
  return { directory, getPath, runShell, readText: (path: string) => readFileSync(getPath(path), 'utf8') };
}

const createErrorTable = (rowCount: number) =>
  `id,reference,alpha\n${Array.from({ length: rowCount }, (_, index) => `${index},we sold red kites,we told bed kites\n`).join('')}`;

test.each([
  ['-o study/reference/1.txt', 'study/reference/1.txt'],
  ['-o hard-link.txt', 'study/alpha/1.txt'],
  ['-o symbolic-link.txt', 'study/alpha/1.txt'],
  ['-o study/damaged.json', 'study/damaged.json'],
  ['--settings settings.json -o settings.json', 'settings.json'],
  ['>> study/alpha/1.txt', 'study/alpha/1.txt'],
])('score study %s leaves the input unchanged', (options, inputPath) => {
  const { getPath, runShell, readText } = createWorkspace({
    'settings.json': serializeSettingsFile(createTestSettings()),
    'study/damaged.json': '{"text": "cut',
  });
  linkSync(getPath('study/alpha/1.txt'), getPath('hard-link.txt'));
  symlinkSync('study/alpha/1.txt', getPath('symbolic-link.txt'));
  const expectedText = readText(inputPath);
  expect(runShell(`hearsay score study ${options}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is one of the inputs'),
  });
  expect(readText(inputPath)).toBe(expectedText);
});

test('exports inside the scored directory can be replaced, and change no figure', () => {
  const { runShell, readText } = createWorkspace();
  const exportAll = 'hearsay score study -o study/figures.xlsx && hearsay score study --format trn -o study/texts.zip';
  const script = `${exportAll} && ${exportAll} && hearsay score study --format json > study/scores.txt`;
  expect(runShell(script).status).toBe(0);
  expect(JSON.parse(readText('study/scores.txt'))).toMatchObject({
    engines: [{ name: 'alpha', metrics: { wer: 0.5 } }],
    warnings: [expect.stringContaining('files set aside: study/figures.xlsx, study/texts.zip')],
  });
});

test.runIf(isLinux).each([
  ['ulimit -f 1; hearsay score study -o report.html', 'report.html could not be written: The file size limit'],
  ['ulimit -f 1; hearsay score study --format json > out.json', 'Standard output could not be written: The file size'],
  ['ulimit -f 1; hearsay read long.txt > out.txt', 'Standard output could not be written: The file size limit'],
  ['hearsay score study > /dev/full', 'Standard output could not be written: No space'],
])('%s fails with the cause and loses no file', (script, cause) => {
  const { directory, runShell, readText } = createWorkspace({
    'report.html': 'previous',
    'long.txt': 'word '.repeat(999),
  });
  expect(runShell(script)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  expect(readText('report.html')).toBe('previous');
  expect(readdirSync(directory).filter((name) => name.startsWith('.'))).toEqual([]);
});

test('a reader that closes the pipe early causes no error message', () => {
  const { runShell } = createWorkspace({ 'long.txt': 'word '.repeat(50_000) });
  expect(runShell('hearsay read long.txt | head -c 4')).toMatchObject({ stdout: 'word', stderr: '' });
});

test('a failed gate exits with 2 although its reader has closed the pipe', () => {
  const rows = Array.from({ length: 10 }, (_, index) => `${index},we sold kites,we sold kites,we told bites`);
  const { runShell } = createWorkspace({ 'rows.csv': `id,reference,old,new\n${rows.join('\n')}` });
  const script = '{ hearsay compare rows.csv --baseline old --candidate new; echo $? >&2; } | true';
  expect(runShell(script).stderr).toBe('2\n');
});

test('Ctrl-C during the export leaves the previous file and no temporary file', async () => {
  const { directory, readText } = createWorkspace({ 'rows.csv': createErrorTable(5000), 'out.xlsx': 'previous' });
  const child = spawn(process.execPath, [commandPath, 'score', 'rows.csv', '--metrics', 'wer', '-o', 'out.xlsx'], {
    cwd: directory,
  });
  const watcher = watch(directory, () => {
    watcher.close();
    child.kill('SIGINT');
  });
  onTestFinished(() => watcher.close());
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  expect(readText('out.xlsx')).toBe('previous');
  expect(readdirSync(directory).toSorted()).toEqual(['out.xlsx', 'rows.csv', 'study']);
});

test('an unreadable subdirectory is named, and the other files are scored', () => {
  const { getPath, runShell } = createWorkspace({ 'study/beta/1.txt': 'one two' });
  chmodSync(getPath('study/beta'), 0);
  onTestFinished(() => chmodSync(getPath('study/beta'), 0o755));
  // Permissions do not apply to root.
  const { stdout, stderr } = runShell(
    'hearsay score study --format json',
    process.getuid() === 0 ? { uid: NOBODY_USER_ID } : {},
  );
  expect(stderr).toBe('warning: study/beta/: Permission denied.\n');
  expect(JSON.parse(stdout).engines).toMatchObject([{ name: 'alpha', metrics: { wer: 0.5 } }]);
});

test('a thread that exits without an error fails the command', () => {
  const text = 'we sold red kites '.repeat(20_000);
  const { getPath, runShell } = createWorkspace({
    'rows.csv': `id,reference,alpha\n1,${text},${text}\n2,${text},${text}\n`,
    'four-cores.cjs':
      "require('node:os').availableParallelism = () => 4; require('node:module').syncBuiltinESMExports();",
  });
  cpSync(dirname(commandPath), getPath('cli'), { recursive: true });
  writeFileSync(getPath('cli/thread.js'), 'process.exit(0);');
  expect(runShell(`"${process.execPath}" -r ./four-cores.cjs cli/hearsay.js score rows.csv`)).toMatchObject({
    status: 1,
    stderr: 'hearsay: A background worker stopped: it exited with code 0\n',
  });
});
