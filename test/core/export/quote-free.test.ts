import { JSDOM } from 'jsdom';
import { describe, expect, test } from 'vitest';
import { computeBreakdown } from '../../../src/core/analysis/breakdown/breakdown';
import { createBreakdownBoxplot } from '../../../src/core/analysis/breakdown/breakdown-boxplot';
import { createRecordingBoxplot } from '../../../src/core/analysis/recording-boxplot';
import { chartToSvg } from '../../../src/core/charts/svg';
import { formatDiagnostics } from '../../../src/core/model/diagnostic';
import { parseInputFile } from '../../../src/core/import/read-file';
import { wer } from '../../../src/core/metrics/wer';
import { listCharts } from '../../../src/core/export/charts';
import { EXPORT_FORMATS } from '../../../src/core/export/registry';
import { TABLE_IDS } from '../../../src/core/export/export-context';
import { parseSettingsLink } from '../../../src/core/serialization/link';
import { getMetadataColumns } from '../../../src/core/model/study';
import { BLANK_VENDOR, DEFAULT_SCORECARD } from '../../../src/core/model/scorecard';
import { createTestSettings, createTestStudy } from '../../support/studies';
import { importTestStudy } from '../formats/support';
import { createDocx, createTextGrid } from '../formats/samples';
import { createExportContext, exportToText } from './export-helpers';

const MARKER = /zebedee|quokka|quagga|pomelo|クオッカ|క్వోకా/i;

const WORD_LISTS = {
  keywordGroups: [
    { name: 'quokka', terms: ['quokka'], event: false },
    { name: 'fruit', terms: ['pomelo'], event: false },
    { name: 'ate a pomelo', terms: ['ate a pomelo'], event: true },
  ],
  replacements: [{ from: 'quagga', to: 'quaggas' }],
  equivalents: [['pomelo', 'pomelos']],
  ignored: ['quaggas'],
  keptLabels: ['Zebedee'],
  tagOverrides: [{ tag: '[quokka]', absorbs: true }],
};

/** Repeats `rows` for two accents and two takes. */
function createTable(header, rows) {
  const repeated = ['north', 'south', 'north', 'south'].flatMap((accent) => rows.map((row) => `${row},${accent}`));
  return { 'table.csv': [`${header},accent`, ...repeated].join('\n') };
}

const NORMALIZED_TABLE = createTable('reference,reference_normalized,whisper', [
  'The Quokka ate 2.,the quokka ate two,the quagga ate two',
  'A pomelo fell!,a pomelo fell,a pomelo fell',
  'Call Zebedee.,call zebedee,call the body',
]);

const SPEAKER_TABLE = createTable('reference,whisper,speaker', [
  'good morning,good mourning,Zebedee',
  'how are you,how are you,Zebedee',
  'very well,very will,Quokka',
]);

const createParagraph = (text, style = '') => `<w:p>${style}<w:r><w:t>${text}</w:t></w:r></w:p>`;

const CASES = {
  'a normalized copy of the reference': [NORMALIZED_TABLE],
  'a filter on a copied column': [
    NORMALIZED_TABLE,
    { filters: [{ column: 'reference_normalized', values: ['the quokka ate two', 'a pomelo fell'] }] },
  ],
  'rows joined by a copied column': [NORMALIZED_TABLE, { segmentation: 'joined', joinColumn: 'reference_normalized' }],
  'a speaker column whose names are spoken': [
    createTable('reference,whisper,speaker', ['I am Zebedee,i am the body,Zebedee', 'Quokka here,quagga here,Quokka']),
  ],
  'a speaker column whose names are never spoken': [SPEAKER_TABLE],
  'a filter on a speaker': [SPEAKER_TABLE, { filters: [{ column: 'speaker', values: ['Zebedee', 'Quokka'] }] }],
  'rows joined by speaker': [SPEAKER_TABLE, { segmentation: 'joined', joinColumn: 'speaker' }],
  'a column of patients': [
    createTable('reference,whisper,Patient name', [
      'it hurts here,it hurt here,Zebedee',
      'not at all,not a tall,Quokka',
    ]),
  ],
  'a raw copy in Japanese': [
    createTable('transcription,raw_transcription,whisper', [
      'クオッカが笑った,クオッカが、笑った。,クオッカが笑う',
      'クオッカは寝た,クオッカは寝た。,コアラは寝た',
    ]),
  ],
  'a copy without spaces in the first column': [
    {
      'table.csv':
        'raw_transcription,transcription,whisper\nクオッカが笑った。,クオッカが笑った,クオッカが笑う\nクオッカは寝た。,クオッカは寝た,コアラは寝た',
    },
  ],
  'a transliteration': [
    createTable('reference,reference_normalized,whisper', [
      'క్వోకా వచ్చింది,quokka vachindi,క్వోకా వచ్చాడు',
      'పండు తింది,pomelo tindi,పండు తింది',
    ]),
  ],
  'a remark that quotes a hypothesis': [
    createTable('reference,whisper,notes', [
      'the cat sat down,the quagga sat down,wrote quagga',
      'a dog ran off,a dog ran off,clean',
      'birds can sing,birds can sing,clean',
    ]),
  ],
  'one recording with a title and speakers': [
    {
      'reference.docx': createDocx(
        createParagraph('Zebedee’s “pomelo” call', '<w:pPr><w:pStyle w:val="Title"/></w:pPr>') +
          createParagraph('Quagga: The quokka ate a pomelo. It left.') +
          createParagraph('Pomelo: So did the quagga.') +
          createParagraph('Quagga: Good.'),
      ),
      'whisper.txt': 'the quagga ate pomelo it left so did the quagga good',
    },
  ],
  'tiers named after speakers': [
    {
      'reference.TextGrid': createTextGrid({
        Zebedee: [[0, 1, 'The quokka ate.']],
        Pomelo: [[0, 1, 'Es aß.']],
      }),
      'whisper.txt': 'the quagga ate',
    },
  ],
};

async function createSource(files, settings = {}) {
  const study = await importTestStudy(files);
  const engines = study.engines.map((engine) => ({ ...engine, vendor: { ...BLANK_VENDOR, price: 1 } }));
  return createExportContext(
    { ...study, engines, scorecard: DEFAULT_SCORECARD },
    createTestSettings('standard', { ...WORD_LISTS, ...settings }),
  );
}

const parseReport = async (source, options) => new JSDOM(await exportToText('html', source, options)).window.document;
const getLinkedSettings = (report) => parseSettingsLink(report.querySelector('dd a').href).settings;

describe.each(Object.entries(CASES))('%s', (_, [files, settings]) => {
  test('no quote-free export contains a marker word', async () => {
    const source = await createSource(files, settings);
    const leakingFormats = [];
    // PNG is a rendering of the SVG.
    for (const format of EXPORT_FORMATS.filter(({ id }) => id !== 'png'))
      for (const table of format.options.includes('table') ? TABLE_IDS : [undefined]) {
        const options = { table, diffs: 'all', ladder: true };
        if (!format.mayQuote(options) && MARKER.test(await exportToText(format.id, source, options)))
          leakingFormats.push(format.id);
      }
    expect(leakingFormats).toEqual([]);
    expect((await listCharts(source)).map(({ id }) => id).join()).not.toMatch(MARKER);
    expect(JSON.stringify(getLinkedSettings(await parseReport(source)))).not.toMatch(MARKER);
    expect(await exportToText('html', source, { quote: true })).toMatch(MARKER);
  });

  test('no breakdown chart of the page contains a marker word once exported', async () => {
    const { runner, scores } = await createSource(files, settings);
    const columns = getMetadataColumns(scores.plan.recordings);
    const charts = columns.map((column) => createRecordingBoxplot(scores, wer, column));
    for (const by of [
      ...['sentence', 'line', 'speaker'].map((kind) => ({ kind })),
      { kind: 'time', seconds: 30 },
      ...columns.map((column) => ({ kind: 'column', column })),
    ])
      charts.push(createBreakdownBoxplot(await computeBreakdown(runner, scores, { by, metric: wer })));
    expect(charts.filter((chart) => MARKER.test(chartToSvg(chart))).map(({ title }) => title)).toEqual([]);
    expect(charts.map((chart) => chartToSvg(chart, { quote: true })).join()).toMatch(MARKER);
  });
});

test('a category beside a copied column keeps its breakdown', async () => {
  const source = await createSource(NORMALIZED_TABLE);
  expect((await listCharts(source)).map(({ id }) => id).filter((id) => id.startsWith('by-'))).toEqual(['by-accent']);
  expect(await exportToText('svg', source, { chart: 'by-accent' })).toContain('north · 6 recordings');
});

test('a category that long recordings mention keeps its labels, and a phrase of theirs does not', async () => {
  const sectors = ['Technology', 'Consumer Goods', 'Technology', 'Consumer Goods'];
  const source = await createExportContext(
    createTestStudy(
      sectors.map((sector, index) => [`Call ${index}. ${`We like the quokka and ${sector}. `.repeat(80)}`, 'we like']),
      sectors.map((sector) => ({ sector, opening: `like the quokka and ${sector}` })),
    ),
  );
  const report = await exportToText('html', source);
  expect(report).toContain('Consumer Goods');
  expect(report).not.toMatch(MARKER);
});

test('the link says what it omits, and is complete in a report that quotes', async () => {
  const source = await createSource(...CASES['a filter on a copied column']);
  expect((await parseReport(source)).body.textContent).toContain(
    'The link leaves out the word lists, keywords and filters',
  );
  expect(parseSettingsLink((await parseReport(source)).querySelector('dd a').href).warning).toMatch(
    /a report without quotes, which omits word lists.*filters and keywords/,
  );
  expect(getLinkedSettings(await parseReport(source, { quote: true }))).toEqual(source.scores.plan.settings);
});

test('an unknown tier is reported with the tier names in the excerpt only', async () => {
  const bytes = new TextEncoder().encode(createTextGrid({ Zebedee: [[0, 1, 'Hello.']] }));
  const [{ problem }] = await parseInputFile({ path: 'a.TextGrid', bytes }, () => ({ tiers: ['Quokka'] }));
  expect(problem.message).not.toMatch(MARKER);
  expect(formatDiagnostics([problem])).toBe('No tier is called "Quokka". It has "Zebedee".');
});

test.each(['one recording with a title and speakers', 'tiers named after speakers'])(
  'JSON has warnings as strings, and excerpts only with the texts: %s',
  async (name) => {
    const source = await createSource(...CASES[name]);
    const { warnings, diagnostics } = JSON.parse(await exportToText('json', source));
    expect(warnings).toEqual([expect.stringContaining('…')]);
    expect(diagnostics).toEqual([{ code: expect.any(String), severity: 'warning', message: warnings[0] }]);
    expect(formatDiagnostics(JSON.parse(await exportToText('json', source, { texts: true })).diagnostics)).toMatch(
      MARKER,
    );
  },
);

test('speakers that are roles or numbers keep their labels, and names keep their rows', async () => {
  const speakers = ['agent', 'spk_03', 'Zebedee', 'Quokka'].map((speaker) => ({ speaker }));
  const source = await createExportContext(
    createTestStudy(
      speakers.map(() => ['good day', 'good bay']),
      speakers,
    ),
  );
  expect(await exportToText('sum', source)).toMatch(
    /agent[^]*spk_03[^]*person_3_name_withheld[^]*person_4_name_withheld/,
  );
});
