import * as fc from 'fast-check';
import { gzipSync } from 'fflate';
import { expect, test } from 'vitest';
import type { Study } from '../../../src/core/model/study';
import { importTestStudy } from './support';
import { createParagraphs, SAMPLES, createWordXml, createZip } from './samples';

const FRAGMENTS = [
  '\n',
  '\n\n',
  '"',
  ',',
  '\t',
  ' ',
  '{',
  '}',
  '/',
  '(',
  ')',
  '<',
  '>',
  ':',
  '|',
  ';;',
  '-->',
  '@',
  '*',
  '-1',
  '1e999',
  '&#99999999;',
  '__proto__',
  'కి',
  '😀',
  '<ALT>',
  '<ALT_BEGIN>',
  '<v ',
  '[',
  ']',
  "'",
  '\\',
  '0:00',
  'Speaker 1',
];

const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.oneof(fc.constantFrom('', ...FRAGMENTS), fc.nat())), {
  minLength: 1,
  maxLength: 5,
});

/** Replaces short ranges of `text` with a fragment, or with another range of the same text. */
function corruptText(text: string, changes: [number, number, string | number][]) {
  return changes.reduce((result, [position, length, insert]) => {
    const start = position % (result.length + 1);
    const insertedText = typeof insert === 'string' ? insert : result.slice(insert % (result.length + 1)).slice(0, 40);
    return result.slice(0, start) + insertedText + result.slice(start + length);
  }, text);
}

/** Returns valid JSON in which the value at `valueIndex` is replaced by `value`. */
function replaceJsonValue(text: string, valueIndex: number, value: unknown) {
  let count = 0;
  const parsed = JSON.parse(text.replaceAll('NaN', '0'), (_, originalValue) => (count++, originalValue));
  let index = 0;
  return JSON.stringify(
    JSON.parse(JSON.stringify(parsed), (_, originalValue) => (index++ === valueIndex % count ? value : originalValue)),
  );
}

function findViolations(study: Study) {
  const { files, unpairedTranscripts } = study.importState!;
  const transcripts = [
    ...study.recordings.flatMap(({ reference, hypotheses }) => [reference, ...hypotheses]),
    ...unpairedTranscripts.map(({ transcript }) => transcript),
  ];
  const violations = files
    .filter(({ status, notes }) => status !== 'read' && !/^(?!Its reader failed)\S.*\.$/.test(notes[0]?.message ?? ''))
    .map(({ notes }) => `message ${notes[0]?.message}`);
  for (const { text, spans = [], alternations = [] } of transcripts.filter((transcript) => transcript !== null)) {
    if (typeof text !== 'string') violations.push('no text');
    for (const ranges of [spans, alternations])
      if (
        ranges.some(
          ({ start, end }, index) => start < (ranges[index - 1]?.end ?? 0) || end < start || end > text.length,
        )
      )
        violations.push('ranges out of order');
    if (spans.some(({ startTime = 0, endTime = 0 }) => !Number.isFinite(startTime + endTime)))
      violations.push('a time that is no number');
  }
  return violations;
}

async function findImportViolations(content: string | Uint8Array) {
  return findViolations(await importTestStudy({ 'reference/shop': SAMPLES.stm!.content, 'engine/shop': content }));
}

const PROPERTY_OPTIONS = { numRuns: 120 };

test.each(Object.entries(SAMPLES))('corrupted %s gives a valid transcript or a clear error', async (_, { content }) => {
  await fc.assert(
    fc.property(edits, async (changes) => {
      expect(await findImportViolations(corruptText(content, changes))).toEqual([]);
    }),
    PROPERTY_OPTIONS,
  );
});

test.each(Object.entries(SAMPLES).filter(([, { content }]) => /^[[{]\n(?![^]*\n\}\n\{)/.test(content)))(
  '%s with a value of the wrong type gives a valid transcript or a clear error',
  async (_, { content }) => {
    await fc.assert(
      fc.property(fc.nat(), fc.jsonValue({ maxDepth: 1 }), async (valueIndex, value) => {
        expect(await findImportViolations(replaceJsonValue(content, valueIndex, value))).toEqual([]);
      }),
      PROPERTY_OPTIONS,
    );
  },
);

test('corrupted Word documents and zips give a valid transcript or a clear error', async () => {
  const xml = createWordXml(
    createParagraphs('Talk', 'Ana (00:01):', 'Hello.', '[00:02] Ben: Hi', '0:0:3.0 --> 0:0:4.0', 'Ana', 'Bye.') +
      `<w:tbl>${[
        ['Speaker', 'Text'],
        ['Ana', 'Hi.'],
      ]
        .map((row) => `<w:tr>${row.map((cell) => `<w:tc>${createParagraphs(cell)}</w:tc>`).join('')}</w:tr>`)
        .join('')}</w:tbl>`,
  );
  const zip = createZip({ 'word/document.xml': xml, 'a.txt': 'a' });
  await fc.assert(
    fc.property(edits, fc.nat(zip.length - 1), fc.nat(255), async (changes, position, byte) => {
      expect(await findImportViolations(createZip({ 'word/document.xml': corruptText(xml, changes) }))).toEqual([]);
      expect(await findImportViolations(zip.with(position, byte))).toEqual([]);
    }),
    { numRuns: 300 },
  );
});

test('corrupted workbooks, result lists and gzip files give a valid table or a clear error', async () => {
  const sheet =
    '<worksheet><row r="1"><c r="A1" t="str"><v>id</v></c><c t="str"><v>text</v></c></row>' +
    '<row><c t="s"><v>0</v></c><c r="B2" s="0"><v>0.5</v></c></row><mergeCell ref="A2:A3"/></worksheet>';
  const parts = {
    'xl/workbook.xml': '<sheet name="a" r:id="1"/>',
    'xl/_rels/workbook.xml.rels': '<R Id="1" Type="x/worksheet" Target="a.xml"/><R Type="x/styles" Target="s.xml"/>',
    'xl/a.xml': sheet,
    'xl/s.xml': '<numFmt numFmtId="164" formatCode="[$-409]d mmm;0.0%"/><cellXfs><xf numFmtId="164"/></cellXfs>',
  };
  const texts = [
    "u1:\tref=['a', \"b's\"]\nu1:\thyp=['a']\n",
    '[{"id":1,"data":{"audio":"a.wav"},"annotations":[{"result":[{"type":"textarea","value":{"text":["a b"]}}]}]}]',
    '{"id":"u1","supervisions":[{"start":0,"text":"a b"}]}\n{"id":"u2","supervisions":[]}\n',
  ];
  const gzip = gzipSync(new TextEncoder().encode(texts[0]));
  await fc.assert(
    fc.property(edits, fc.nat(gzip.length - 1), fc.nat(255), async (changes, position, byte) => {
      const workbooks = Object.entries(parts).map(([name, xml]) =>
        createZip({ ...parts, [name]: corruptText(xml, changes) }),
      );
      for (const content of [
        ...workbooks,
        ...texts.map((text) => corruptText(text, changes)),
        gzip.with(position, byte),
      ])
        expect(await findImportViolations(content)).toEqual([]);
    }),
    PROPERTY_OPTIONS,
  );
});
