import { JSDOM } from 'jsdom';
import { describe, expect, test } from 'vitest';
import { createWarning } from '../../../src/core/model/diagnostic';
import { cer } from '../../../src/core/metrics/cer';
import { computeFingerprint } from '../../../src/core/export/fingerprint';
import { getDisplayWidth } from '../../../src/core/utils/plain-text';
import { EXPORT_FORMATS } from '../../../src/core/export/registry';
import { TABLE_IDS, type ExportOptions } from '../../../src/core/export/export-context';
import type { Study } from '../../../src/core/model/study';
import { BLANK_VENDOR, DEFAULT_SCORECARD } from '../../../src/core/model/scorecard';
import { createTestSettings, createTestStudy } from '../../support/studies';
import { exportToFiles, exportToRows, createExportContext, exportToText, withEngines } from './export-helpers';

const formats = EXPORT_FORMATS.filter(({ id }) => id !== 'png');
const allOptions: ExportOptions = { quote: true, diffs: 'all', ladder: true, texts: true };
const exportToDocument = async (...args: Parameters<typeof exportToText>) =>
  new JSDOM(await exportToText(...args)).window.document;
const calls = Array.from({ length: 6 }, (_, index) => [
  'Zebedee: the quokka ate a pomelo.',
  index % 2 ? 'the quagga ate pomelo' : 'a quagga ate',
  'the quokka ate a pomelo',
]);

describe.each(formats)('$id', ({ id }) => {
  test('names what was left out, and the corrections', async () => {
    const study = createTestStudy([...calls, ['left out', 'x', null]]);
    const correction = { id: 1, range: { start: 0, end: 3 }, corrected: 'Zeb', original: { text: 'Zed' } };
    const annotations = { recording: 'r1', engine: null, text: calls[0]![0]!, corrections: [correction], notes: [] };
    const text = await exportToText(
      id,
      await createExportContext({ ...study, review: { annotations: [annotations], rejected: [] } }),
    );
    expect(text).toContain('B has no transcript for 1 recording (r7)');
    expect(text).toContain('The reference has 1 correction.');
  });

  test.each([
    ['an empty reference', [['', 'noise']]],
    ['no errors', [['fine', 'fine', 'fine']]],
    ['empty texts', Array.from({ length: 6 }, () => ['', '', ''])],
  ])('has no broken figure for %s', async (_, rows) => {
    const exportContext = await createExportContext({ ...createTestStudy(rows), scorecard: DEFAULT_SCORECARD });
    expect(await exportToText(id, exportContext, allOptions)).not.toMatch(/NaN|undefined|Infinity|\[object/);
  });
});

describe('users’ text stays text', async () => {
  const injectionText = '=<img src=x onerror=alert(1)>"\'|[a](http://x.test)\u001B[2J\n</title>';
  const vendor = { ...BLANK_VENDOR, price: 1, features: { f: true } };
  const baseStudy = createTestStudy(
    calls.map(() => [`say ${injectionText}`, 'say <script>', 'say']),
    calls.map((_, index) => ({ [injectionText]: `<i>${index % 2}` })),
  );
  const study: Study = {
    ...withEngines(baseStudy, [
      { name: injectionText, vendor },
      { name: 'B', vendor },
    ]),
    name: injectionText,
    warnings: [createWarning('test', injectionText)],
    recordings: baseStudy.recordings.map((recording) => ({ ...recording, id: injectionText + recording.id })),
    scorecard: {
      ...DEFAULT_SCORECARD,
      currency: '<img>',
      features: [{ id: 'f', name: injectionText, required: true }],
    },
  };
  const exportContext = await createExportContext(
    study,
    createTestSettings('raw', { keywordGroups: [{ name: injectionText, terms: ['<img'], event: false }] }),
  );

  test('in the report, which loads nothing', async () => {
    const page = await exportToDocument('html', exportContext, allOptions);
    expect(page.querySelectorAll('script, img, link, iframe, [src], [onerror]')).toHaveLength(0);
    expect(page.querySelector('h1')!.textContent).toContain('<img src=x');
  });

  test('in charts and their file names', async () => {
    const files = await exportToFiles('charts', exportContext);
    for (const name of Object.keys(files)) expect(name).toMatch(/^\w[\w.-]*\.(svg|png|txt)$/);
    expect(files['cost.svg']).toContain('&lt;img');
    expect(Object.entries(files).filter(([name, text]) => name.endsWith('.svg') && text.includes('<img'))).toEqual([]);
  });

  test.each(TABLE_IDS)('in the CSV of %s', async (table) => {
    const rows = await exportToRows(table, exportContext);
    expect(rows.length).toBeGreaterThan(0);
    for (const cell of rows.flatMap((row) => Object.entries(row).flat())) expect(cell).not.toMatch(/^\s*[=+@]/);
  });

  test('in Markdown', async () => {
    const markdown = await exportToText('markdown', exportContext);
    expect(markdown).not.toMatch(/(?<!\\)[<[]|http:\/\//);
    const cellCounts = markdown
      .split('\n\n')[1]!
      .split('\n')
      .map((line) => line.split(/(?<!\\)\|/).length);
    expect(new Set(cellCounts).size).toBe(1);
  });

  test.each(['table', 'sum', 'pralign'])('in a terminal, as %s', async (format) => {
    expect(await exportToText(format, exportContext)).not.toContain('\u001B');
  });
});

test('the marks in the report’s diffs add up to the counts', async () => {
  const exportContext = await createExportContext(
    createTestStudy([
      ['The cat sat. On 2 mats!', 'the hat sat down on mats'],
      ['', 'noise'],
    ]),
    createTestSettings(),
  );
  const page = await exportToDocument('html', exportContext, allOptions);
  const countMarks = (selector: string) => page.querySelectorAll(`.diff ${selector}`).length;
  expect(exportContext.scores.totals[0]).toMatchObject({
    substitutions: countMarks('ins.substitution'),
    deletions: countMarks('del.deletion'),
    insertions: countMarks('ins.insertion'),
  });
});

test('JSON holds just the requested metrics, with word counts, intervals and the verdict', async () => {
  const exportContext = await createExportContext(createTestStudy(calls), createTestSettings('basic'), [cer]);
  const json = JSON.parse(await exportToText('json', exportContext, { texts: true }));
  const [first] = json.engines;
  expect(Object.keys(first.metrics)).toEqual(['cer']);
  expect(first.intervals.cer.low).toBeLessThan(first.metrics.cer);
  expect(first.counts.referenceWords).toBe(36);
  expect(first.recordings[1]).toMatchObject({
    id: 'r2',
    reference: 'zebedee the quokka ate a pomelo',
    hypothesis: 'the quagga ate pomelo',
  });
  expect(json).toMatchObject({
    verdict: { metric: 'cer', ranking: ['B', 'A'] },
    coverage: { missing: [] },
    corrections: 0,
    keywords: null,
  });
});

test('the terminal table fits its width and loses no engine', async () => {
  const names = ['音声認識', 'తెలుగు', ...Array.from({ length: 6 }, (_, index) => `a long engine name ${index}`)];
  const study = withEngines(
    createTestStudy(calls.map(() => ['a b', ...names.map(() => 'a')])),
    names.map((name) => ({ name })),
  );
  const text = await exportToText('table', {
    ...(await createExportContext(study)),
    terminal: { width: 80, styled: false },
  });
  expect(Math.max(...text.split('\n').map(getDisplayWidth))).toBeLessThanOrEqual(80);
  expect(
    text
      .match(/^ {2}Hits.*/gm)!
      .join('')
      .match(/\d+/g),
  ).toHaveLength(names.length);
});

test('the fingerprint follows the transcripts, not their name or settings', async () => {
  const of = async (rows: (string | null)[][], name = 'Test') =>
    computeFingerprint(await createExportContext({ ...createTestStudy([['x', 'x'], ...rows]), name }));
  expect(await of([['a', 'b']], 'Renamed')).toBe(await of([['a', 'b']]));
  const variants = [[['a', 'b']], [['ab', '']], [['ab', null]], [['a', 'B']]];
  expect(new Set(await Promise.all(variants.map((rows) => of(rows)))).size).toBe(4);
});

test('an unknown chart is refused with the list of available charts', async () => {
  const exportContext = await createExportContext(createTestStudy(calls), createTestSettings('basic'), [cer]);
  await expect(exportToText('svg', exportContext, { chart: 'cost' })).rejects.toThrow(
    'It has intervals, spread, errors, rules.',
  );
});

test('exclusions come before file warnings, and the method names more of them than a warning does', async () => {
  const study = {
    ...createTestStudy([['a', 'a'], ...Array.from({ length: 30 }, () => ['a', null])]),
    warnings: [createWarning('test', 'A remark.')],
  };
  const page = await exportToDocument('html', await createExportContext(study));
  expect(page.querySelector('.caveats')!.textContent).toMatch(/^A has no transcript for 30 .*A remark\.$/);
  expect(page.querySelector('dl')!.textContent).toContain('r30 and r31.');
});
