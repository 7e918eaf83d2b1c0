import type { WordPair } from '../../core/comparison/error-classes/splits';
import { revertCorrection } from '../../core/review/corrections';
import { addEquivalence } from '../../core/analysis/errors/equivalences';
import { removeNote } from '../../core/review/notes';
import type { Study } from '../../core/model/study';
import { truncateText } from '../../core/utils/format';
import { editWorkspace } from '../../state/workspace';

export function formatQuotedWords(words: string): string {
  return `“${truncateText(words.trim(), 40)}”`;
}

export function changeStudy(label: string, updateStudy: (study: Study) => Study, announcement: string): void {
  editWorkspace(label, ({ study }) => ({ study: updateStudy(study) }), { announcement });
}

export function applyEquivalence(pair: WordPair): void {
  const { referenceText, hypothesisText } = pair;
  const [label, announcement] =
    referenceText && hypothesisText
      ? [
          `treating ${formatQuotedWords(referenceText)} and ${formatQuotedWords(hypothesisText)} as equal`,
          `${formatQuotedWords(referenceText)} and ${formatQuotedWords(hypothesisText)} now count as equal.`,
        ]
      : [
          `ignoring ${formatQuotedWords(referenceText || hypothesisText)}`,
          `${formatQuotedWords(referenceText || hypothesisText)} is now ignored everywhere.`,
        ];
  editWorkspace(label, ({ settings }) => ({ settings: addEquivalence(settings, pair) }), { announcement });
}

export function undoCorrection(id: number): void {
  changeStudy('reverting a correction', (study) => revertCorrection(study, id), 'The correction was taken back.');
}

export function deleteNote(id: number): void {
  changeStudy('deleting a note', (study) => removeNote(study, id), 'The note was deleted.');
}
