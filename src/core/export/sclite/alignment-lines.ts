import { DELETION, forEachStep, HIT, INSERTION } from '../../alignment/operations';
import type { ComparedBatch, Comparison } from '../../comparison/comparison';
import { sanitizeTerminalText, padText, getDisplayWidth } from '../../utils/plain-text';

const LINE_WIDTH = 1000;
const LABELS = ['REF:  ', 'HYP:  ', 'Eval: '];
const EDIT_LETTERS = ['', 'S', 'D', 'I'];

function formatAlignment({ reference, hypothesis, operations }: Comparison, ignoresCase: boolean): string {
  const counts = [0, 0, 0, 0];
  const blocks = [[...LABELS]];
  let usedWidth = LABELS[0]!.length;
  forEachStep(operations, (operation, referenceIndex, hypothesisIndex) => {
    counts[operation]!++;
    const words = [
      operation === INSERTION ? '' : reference.tokens[referenceIndex]!.text,
      operation === DELETION ? '' : hypothesis.tokens[hypothesisIndex]!.text,
    ].map((word) => sanitizeTerminalText(operation !== HIT && ignoresCase ? word.toUpperCase() : word));
    const width = Math.max(1, ...words.map(getDisplayWidth));
    if (usedWidth + width + 1 >= LINE_WIDTH) {
      blocks.push(LABELS.map((label) => `>> ${label}`));
      usedWidth = blocks.at(-1)![0]!.length;
    }
    [...words.map((word) => word || '*'.repeat(width)), EDIT_LETTERS[operation]!].forEach(
      (cell, line) => (blocks.at(-1)![line] += padText(cell, width + 1)),
    );
    usedWidth += width + 1;
  });
  // The misspelling is sclite's, and scripts that read its output expect it.
  const attributes = ignoresCase ? '' : 'Attributes: Case_sensitve \n';
  const lines = operations.length > 0 ? blocks.map((block) => `${block.join('\n')}\n\n`).join('') : '\n';
  return `Scores: (#C #S #D #I) ${counts.join(' ')}\n${attributes}${lines}`;
}

/** For each recording and engine, what follows the id in `sclite -o pralign`. */
export function formatScliteAlignments({ recordings, settings }: ComparedBatch): string[][] {
  const ignoresCase = settings.rules.includes('case');
  return recordings.map(({ comparisons }) => comparisons.map((comparison) => formatAlignment(comparison, ignoresCase)));
}
