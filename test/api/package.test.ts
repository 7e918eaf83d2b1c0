import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { installPackedPackage, LIBRARY_EXAMPLES } from '../support/installed-package';

let directory: string;
beforeAll(() => void (directory = installPackedPackage()), 60_000);
afterAll(() => rmSync(directory, { recursive: true }));

function runNode(parameters: string[], input?: string) {
  const { stdout, stderr, status } = spawnSync(process.execPath, parameters, {
    cwd: directory,
    encoding: 'utf8',
    input,
  });
  return { stdout: stdout.trimEnd(), stderr, status };
}
const runModule = (code: string) => runNode(['--input-type=module', '--eval', code]);
const runScore = (options: string[], input?: string) =>
  runNode(['node_modules/hearsay/dist/cli/hearsay.js', 'score', ...options], input);
const writeFile = (name: string, text: string) => writeFileSync(join(directory, name), text);

test.each(LIBRARY_EXAMPLES)('example %$ of the manual prints what it says', ({ code, expectedLines }) => {
  expect(expectedLines).not.toEqual([]);
  expect(runModule(code)).toEqual({ stdout: expectedLines.join('\n'), stderr: '', status: 0 });
});

test.each([
  ['Node', { module: 'nodenext', lib: ['esnext'], types: ['node'], typeRoots: [resolve('node_modules/@types')] }],
  ['a page', { module: 'preserve', lib: ['es2022', 'dom'], types: [] }],
])('the examples and the declarations type-check for %s', (_, environment) => {
  const sources = LIBRARY_EXAMPLES.map(({ code }) => code).filter(
    (code) => environment.types.length > 0 || !code.includes('hearsay/node'),
  );
  sources.push(`import { scoreTranscripts } from 'hearsay';
    // @ts-expect-error
    await scoreTranscripts({ reference: '', hypothesis: '' }, { metrics: ['none'] });`);
  for (const [index, code] of sources.entries()) writeFile(`example-${index}.ts`, code);
  const compilerOptions = { ...environment, strict: true, noEmit: true, target: 'esnext', skipDefaultLibCheck: true };
  writeFile(
    'tsconfig.json',
    JSON.stringify({ compilerOptions, files: sources.map((_, index) => `example-${index}.ts`) }),
  );
  expect(runNode([resolve('node_modules/typescript/bin/tsc')])).toEqual({ stdout: '', stderr: '', status: 0 });
});

test('importing and using the package sets no global and no V8 flag, and both entries throw one error class', () => {
  const { stdout } = runModule(`
    import { cachedDataVersionTag } from 'node:v8';
    // The tag depends on V8's flags.
    const getState = () => JSON.stringify([cachedDataVersionTag(), Object.getOwnPropertyNames(globalThis)]);
    const before = getState();
    const [{ HearsayError, scoreTranscripts }, { readStudy }] = [await import('hearsay'), await import('hearsay/node')];
    await scoreTranscripts({ reference: 'a', hypothesis: 'b' });
    const error = await readStudy('absent').catch((error) => error);
    console.log(getState() === before, error instanceof HearsayError, error.code);`);
  expect(stdout).toBe('true true import-failed');
});

const TABLE =
  'id,reference,old,new\na,ask Kathryn today,ask catherine,ask cathryn to day\nb,"No, thanks",know thanks,no thanks\n';

test('the command prints the result of scoreStudy, from a path or from standard input', () => {
  writeFile('rows.csv', TABLE);
  const { stdout } = runModule(`
    import { scoreStudy } from 'hearsay';
    import { readStudy } from 'hearsay/node';
    console.log(JSON.stringify(await scoreStudy(await readStudy('rows.csv'), { rankBy: 'cer', alignment: true })));`);
  const options = ['--format', 'json', '--rank-by', 'cer', '--alignment'];
  expect(JSON.parse(runScore(['rows.csv', ...options]).stdout)).toEqual(JSON.parse(stdout));
  expect(JSON.parse(runScore(['-', ...options], TABLE).stdout)).toEqual(JSON.parse(stdout));
});

test('the command takes lists, exclusions and the policy for missing transcripts', () => {
  writeFile('equal.csv', 'form 1,form 2\nKathryn,Catherine\n');
  writeFile('ignore.csv', 'word or phrase\ntoday\n');
  const rows =
    '{"id":"a","reference":"ask Kathryn today","old":"ask catherine","new":"ask Kathryn"}\n{"id":"b","reference":"no thanks","old":null,"new":"no thanks"}\n';
  const options = '- --lists equal.csv --lists ignore.csv --exclude-engine new --missing countAsDeleted --format json';
  expect(JSON.parse(runScore(options.split(' '), rows).stdout).engines).toMatchObject([
    { name: 'old', counts: { referenceWords: 4, hits: 2, deletions: 2 } },
  ]);
});

test('the command scores the chosen tier', () => {
  const formatTier = (name: string, text: string) => `"IntervalTier"\n"${name}"\n0\n1\n1\n0\n1\n"${text}"\n`;
  const header = 'File type = "ooTextFile"\nObject class = "TextGrid"\n\n0\n1\n<exists>\n2\n';
  writeFile('call.TextGrid', header + formatTier('doctor', 'any pain') + formatTier('patient', 'none at all'));
  writeFile('engine.txt', 'none at all');
  const { stdout } = runScore(['call.TextGrid', 'engine.txt', '--tier', 'patient', '--format', 'json']);
  expect(JSON.parse(stdout).engines[0].counts).toMatchObject({ referenceWords: 3, hits: 3 });
});

test.each([
  ['- --exclude-engine nwe', 'There is no engine "nwe" to exclude. The engines are old and new.'],
  ['- --tier doctor', 'no input is a TextGrid or ELAN file'],
  ['- --lists package.txt', 'package.txt: The first row must name the list'],
  ['- package.txt', 'must be the only path'],
  ['- --alignment', '--alignment needs --format json'],
])('the command refuses %s', (options, message) => {
  writeFile('package.txt', 'one\ntwo\n');
  expect(runScore(options.split(' '), TABLE)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
