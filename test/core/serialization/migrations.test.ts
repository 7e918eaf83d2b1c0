import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDiagnostic } from '../../../src/core/model/diagnostic';
import { runToCompletion } from '../../../src/core/import/incremental-task';
import { updateImportWarnings } from '../../../src/core/import/warnings';
import { parseStudyFile, serializeStudyFile } from '../../../src/core/serialization/study-file';

function openVersion1(notes, warnings = notes.map((note) => `a.docx: ${note}`)) {
  const file = JSON.parse(readFileSync('test/fixtures/stored/1/study.hearsay.json', 'utf8'));
  Object.assign(file.study, {
    warnings,
    intake: { files: [{ path: 'a.docx', status: 'read', notes }], leftovers: [] },
  });
  return parseStudyFile(JSON.stringify(file), 'a.json');
}

test.each([
  'Left out as a title or a closing line: “Zebedee’s “pomelo” call\nwith Zebedee… $&”.',
  'Read from "Zebedee" and "Raj", and not from "pomelo".',
  'No recording is called Zebedee and “pomelo”, so that metadata is not used.',
])('a version 1 warning opens whole, with its file content in the excerpt: %s', (note) => {
  const { study, settings } = openVersion1([note]);
  const diagnostics = [...study.warnings, ...study.importState.files[0].notes];
  expect(diagnostics.map(formatDiagnostic)).toEqual([`a.docx: ${note}`, note]);
  expect(diagnostics.map(({ message }) => message).join()).not.toMatch(/zebedee|pomelo/i);
  expect(parseStudyFile([...serializeStudyFile(study, settings)].join(''), 'a.json').study).toEqual(study);
  // A later edit neither repeats the warning nor keeps it after its file is removed.
  const countWarnings = (edited) =>
    runToCompletion(updateImportWarnings(study, edited)).warnings.filter(({ message }) => message.startsWith('a.docx'))
      .length;
  expect([countWarnings(study), countWarnings({ ...study, importState: undefined })]).toEqual([1, 0]);
});

test('any version 1 warning keeps its text', async () => {
  const warning = fc.string({ unit: fc.constantFrom('“', '”', '…', '"', '.', 'a', '\n', ': ', 'Read from ', '$&') });
  await fc.assert(
    fc.property(warning, (text) => {
      expect(openVersion1([], [text]).study.warnings.map(formatDiagnostic)).toEqual([text]);
    }),
  );
});

test('a damaged version 1 warning is named', () => {
  expect(() => openVersion1([], [7])).toThrow('a.json is damaged: "warnings.0" is missing or not valid.');
});
