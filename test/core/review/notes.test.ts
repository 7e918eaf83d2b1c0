import { expect, test } from 'vitest';
import { correctReference, revertCorrection } from '../../../src/core/review/corrections';
import { listNotes } from '../../../src/core/review/entries';
import { getNoteRows } from '../../../src/core/review/export';
import { addNote, parseTags, removeNote, updateNote } from '../../../src/core/review/notes';
import { renameEngineInAnnotations, renameRecordingsInAnnotations } from '../../../src/core/model/annotation-updates';
import type { Study } from '../../../src/core/model/study';
import { createTestStudy } from '../../support/studies';
import { parseMarkedPassage, withFirstReferenceText } from './support';

const NOTE = { engine: 'A', referenceText: 'cat', hypothesisText: 'cap', tags: ['accent'], comment: 'Listen again' };
const createStudyWithNote = (markedText: string) =>
  addNote(createTestStudy([[parseMarkedPassage(markedText).text, 'x']]), parseMarkedPassage(markedText), NOTE);

function markNoteRange(study: Study) {
  const {
    annotations: { text },
    range,
  } = listNotes(study)[0]!;
  return range && `${text.slice(0, range.start)}[${text.slice(range.start, range.end)}]${text.slice(range.end)}`;
}

test.each([
  ['the [cat] sat', 'Well, the old [cat] sat down'],
  ['the [cat] sat', 'The\n[Cat], sat.'],
  ['a cat and a [cat] and a cat', 'so a cat and a [cat] and a cat'],
  ['quick [brown] fox', 'slow [brown] dog'],
  ['we saw [the cat] there', 'we saw [the black cat] there'],
  ['నేను [పార్టీ] కి వెళ్ళాను', 'నిన్న నేను [పార్టీ] కి వెళ్ళాను'],
  ['私は[東京]に行く', '明日私は[東京]へ行く'],
])('a note on %j is on %j after that edit', (before, after) => {
  expect(markNoteRange(withFirstReferenceText(createStudyWithNote(before), parseMarkedPassage(after).text))).toBe(
    after,
  );
});

test('a note whose word was removed does not jump to the same word nearby, and returns with it', () => {
  const study = createStudyWithNote('on [the] mat by the door');
  const editedStudy = withFirstReferenceText(study, 'on mat by the door');
  expect(getNoteRows(editedStudy)[1]).toEqual(['r1', 'A', 'cat', 'cap', 'accent', 'Listen again', 'words gone', '']);
  expect(
    markNoteRange(
      withFirstReferenceText(updateNote(editedStudy, 1, { tags: [], comment: 'x' }), 'sat on the mat by the door'),
    ),
  ).toBe('sat on [the] mat by the door');
});

test('a note changes no recording, and is kept when its recording is removed', () => {
  const study = createTestStudy([['the cat', 'x']]);
  const withNote = addNote(study, parseMarkedPassage('the [cat]'), NOTE);
  expect(withNote.recordings).toBe(study.recordings);
  expect(listNotes({ ...withNote, recordings: [] })).toMatchObject([{ range: null, comment: 'Listen again' }]);
  expect(removeNote(withNote, 1).review?.annotations).toEqual([]);
});

test('a note stays through a correction before it, one of its own words, and reverting', () => {
  const moved = correctReference(
    createStudyWithNote('the [cat] sat'),
    parseMarkedPassage('[the] cat sat'),
    'a small',
    true,
  );
  expect(markNoteRange(moved)).toBe('a small [cat] sat');
  const replaced = correctReference(moved, parseMarkedPassage('a small [cat] sat'), 'kitten', true);
  expect(markNoteRange(replaced)).toBe('a small [kitten] sat');
  expect(markNoteRange(revertCorrection(replaced, 3))).toBe('a small [cat] sat');
});

test('a note on an inserted word follows renames of its engine and recording', () => {
  const study = addNote(createTestStudy([['go', 'go away']]), parseMarkedPassage('go [away]', 'A'), NOTE);
  const renamed = { ...study, engines: [{ name: 'B' }], recordings: [{ ...study.recordings[0]!, id: 'call' }] };
  const updatedStudy = renameRecordingsInAnnotations(
    renameEngineInAnnotations(renamed, 'A', 'B'),
    new Map([['r1', 'call']]),
  );
  expect(getNoteRows(updatedStudy)[1]).toEqual([
    'call',
    'B',
    'cat',
    'cap',
    'accent',
    'Listen again',
    'in place',
    'go [[away]]',
  ]);
});

test('tags are split at commas of any script, and deduplicated', () => {
  expect(parseTags(' accent, noise、訛り,, accent')).toEqual(['accent', 'noise', '訛り']);
});
