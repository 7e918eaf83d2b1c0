import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { serializeSettingsFragment } from '../../src/core/serialization/link';
import { serializeSettingsFile } from '../../src/core/serialization/stored-settings';
import { createTestSettings } from '../support/studies';

const tempDirectory = mkdtempSync(join(tmpdir(), 'hearsay-'));
const commandPath = join(tempDirectory, 'node_modules/hearsay/dist/cli/hearsay.js');
const callText = 'We grew by 25% in the third quarter. '.repeat(11_000);

const FILES = {
  'said.txt': 'Hello there, it costs $5.',
  'heard.txt': 'hello their it costs five dollars',
  'settings.json': serializeSettingsFile(createTestSettings('basic', { equivalents: [['there', 'their']] })),
  'gaps/reference/a.txt': 'one two',
  'gaps/reference/b.txt': 'three four',
  'gaps/whole/a.txt': 'one two',
  'gaps/whole/b.txt': 'free for',
  'gaps/partial/a.txt': 'one too',
  ...Object.fromEntries(
    ['a', 'b', 'c', 'd'].flatMap((id) => [
      [`large/reference/${id}.txt`, callText],
      [`large/engine/${id}.txt`, callText.replaceAll('grew', 'drew')],
    ]),
  ),
};

// The command runs from the packed files, outside the checkout and its node_modules.
beforeAll(() => {
  const packOutput = execFileSync('npm pack --dry-run --ignore-scripts --json', { shell: true, encoding: 'utf8' });
  for (const { path } of JSON.parse(packOutput)[0].files)
    cpSync(path, join(tempDirectory, 'node_modules/hearsay', path));
  for (const [path, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(tempDirectory, path)), { recursive: true });
    writeFileSync(join(tempDirectory, path), text);
  }
}, 60_000);
afterAll(() => rmSync(tempDirectory, { recursive: true }));

const runCommand = (...options: string[]) =>
  spawnSync('node', [commandPath, ...options], { cwd: tempDirectory, encoding: 'utf8' });
const scoreAsJson = (...options: string[]) => JSON.parse(runCommand('score', ...options, '--format', 'json').stdout);
const pairPaths = ['said.txt', 'heard.txt'];

test('scores a pair with Standard rules, giving only the requested metrics', () => {
  const [engine] = scoreAsJson(...pairPaths, '--metrics', 'cer', '--texts').engines;
  expect(Object.keys(engine.metrics)).toEqual(['cer']);
  expect(engine.counts).toMatchObject({ referenceWords: 5, hits: 4, substitutions: 1 });
  expect(engine.recordings[0]).toMatchObject({
    reference: 'hello there it costs $5',
    hypothesis: 'hello their it costs $5',
  });
});

test('finds the dictionaries that it shares with the library', () => {
  writeFileSync(
    join(tempDirectory, 'scripts.csv'),
    'id,language,reference,hypothesis\n1,ja,様々,さまざま\n2,te,ఈ పార్టీ,ఈ party\n',
  );
  expect(scoreAsJson('scripts.csv', '--metrics', 'cer').engines[0].metrics.cer).toBe(0);
});

test('takes settings from a link or a file, and lets options override them', () => {
  const link = `http://127.0.0.1:4727/#${serializeSettingsFragment(createTestSettings('raw'))}`;
  const computeWer = (...options: string[]) => scoreAsJson(...pairPaths, ...options).engines[0].metrics.wer;
  expect(computeWer('--settings', link)).toBe(4 / 5);
  expect(computeWer('--settings', link, '--rules', 'case')).toBe(3 / 5);
  expect(computeWer('--settings', 'settings.json', '--preset', 'standard')).toBe(0);
});

test('compares engines on the recordings that all of them have, with a warning', () => {
  const { stdout, stderr } = runCommand('score', 'gaps', '--format', 'json');
  const { engines, warnings } = JSON.parse(stdout);
  expect(
    Object.fromEntries(
      engines.map((engine: { name: string; metrics: { wer: number } }) => [engine.name, engine.metrics.wer]),
    ),
  ).toEqual({ partial: 0.5, whole: 0 });
  expect(warnings.join()).toContain('partial has no transcript for 1 recording (b)');
  expect(stderr).toContain('partial has no transcript');
});

test('scores a large study on threads', () => {
  expect(scoreAsJson('large', '--metrics', 'wer').engines[0].metrics.wer).toBe(1 / 8);
});

test('prints the parsed text', () => {
  expect(runCommand('read', 'said.txt').stdout).toBe('Hello there, it costs $5.\n');
});

test.each([
  [['score', 'absent.csv'], 'absent.csv'],
  [['score', ...pairPaths, '--rules', 'telepathy'], 'telepathy'],
  [['score', ...pairPaths, '--settings', '#v=1&rules=case'], 'damaged'],
  [['score', ...pairPaths, '--language', 'not a language'], 'BCP 47'],
])('%j fails with one line that names the cause', (options, cause) => {
  const { status, stdout, stderr } = runCommand(...options);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
});

test('serves the app with its policy, and refuses a busy port', async () => {
  const server = spawn('node', [commandPath, '--port', '0']);
  onTestFinished(() => void server.kill());
  const serverUrl = new URL(/http\S+/.exec(String(await once(server.stdout, 'data')))![0]);
  const response = await fetch(serverUrl);
  expect(await response.text()).toContain('<title>Hearsay</title>');
  expect(response.headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(runCommand('--port', serverUrl.port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is in use'),
  });
});
