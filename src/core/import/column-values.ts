import type { ParsedTable } from '../formats/format';
import { sampleEvenly } from './name-affixes';

/** Heuristics that test whether a column's values are transcripts of the reference. */

/** At this trigram similarity, texts are transcripts of the same speech. */
export const MIN_SIMILARITY = 0.25;

const MAX_SAMPLED_ROWS = 40;
const MAX_SAMPLED_CHARACTERS = 400;

/** Matches a number, a date, a boolean, a path or a URL. */
const NON_SPEECH_PATTERN = /^(?:[\d\s.,:%/+TZ-]+|true|false|n\/?a|\S*[/\\]\S*|\S+\.\w{2,4})$/i;

const MISSING_MARKER = /^(?:NA|N\/A|<NA>|NaN|nan|NULL|#(?:N\/A|(?:VALUE|REF|NULL|NUM|DIV\/0|SPILL|CALC)!|NAME\?))$/;

/** Whether `cell` is what R, pandas, a database or a spreadsheet writes for a missing value. */
export const isMissingMarker = (cell: string | null | undefined): boolean => MISSING_MARKER.test(cell ?? '');

/** Returns, per column, prefixes of cells sampled evenly across the table. */
export function sampleColumns({ header, rows }: ParsedTable): string[][] {
  const sampledRows = sampleEvenly(rows, MAX_SAMPLED_ROWS);
  return header.map((_, column) =>
    sampledRows.map((row) =>
      isMissingMarker(row[column]) ? '' : (row[column] ?? '').slice(0, MAX_SAMPLED_CHARACTERS),
    ),
  );
}

function getTrigrams(text: string): Set<string> {
  const letters = ` ${text
    .slice(0, MAX_SAMPLED_CHARACTERS)
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')} `;
  const trigrams = new Set<string>();
  for (let index = 0; index + 3 <= letters.length; index++) trigrams.add(letters.slice(index, index + 3));
  return trigrams;
}

/** Returns the Dice coefficient, from 0 to 1, of the letter trigrams of `texts` and their `counterparts`. */
export function computeTrigramSimilarity(texts: string[], counterparts: string[]): number {
  let sharedCount = 0;
  let totalCount = 0;
  texts.forEach((text, row) => {
    if (!text) return;
    const [textTrigrams, counterpartTrigrams] = [getTrigrams(text), getTrigrams(counterparts[row]!)];
    for (const trigram of textTrigrams) if (counterpartTrigrams.has(trigram)) sharedCount += 2;
    totalCount += textTrigrams.size + counterpartTrigrams.size;
  });
  return totalCount === 0 ? 0 : sharedCount / totalCount;
}

export function mayBeSpeech(cells: string[]): boolean {
  const nonEmptyCells = cells.filter(Boolean);
  return 2 * nonEmptyCells.filter((cell) => !NON_SPEECH_PATTERN.test(cell)).length > nonEmptyCells.length;
}

const NUMBER = /^\d[\d,. ]*%?$/;

export function isNumericColumn(cells: string[]): boolean {
  return (
    cells.some(Boolean) && cells.every((cell) => !cell || NUMBER.test(cell) || /^(?:n\/?a|nan|null|-)$/i.test(cell))
  );
}

/** Whether most `numbers` have too few digits to transcribe their row's text, as "1234" does "one two three four". */
export function hasTooFewDigits(numbers: string[], texts: string[]): boolean {
  const shortCount = numbers.filter(
    (number, row) => number && texts[row]!.split(' ').length >= Math.max(4, 2 * number.replace(/\D/g, '').length),
  ).length;
  return 2 * shortCount > numbers.filter(Boolean).length;
}

/** Whether `numbers` have a digit for each word of their `texts`, and the same digit nearly always for the same word. */
export function areSpokenDigits(numbers: string[], texts: string[]): boolean {
  const pairs = numbers.flatMap((number, row) => {
    const [digits, words] = [number.match(/\d/g) ?? [], texts[row]!.toLowerCase().match(/[\p{L}\p{M}]+|\d/gu) ?? []];
    return digits.length > 1 && digits.length === words.length
      ? [words.map((word, index) => ({ word, digit: digits[index] }))]
      : [];
  });
  const groups = [...Map.groupBy(pairs.flat(), ({ word }) => word).values()];
  const repeatCount = pairs.flat().length - groups.length;
  const conflictCount = groups.reduce((sum, group) => sum + new Set(group.map(({ digit }) => digit)).size - 1, 0);
  return 2 * pairs.length > numbers.length && repeatCount > 2 && conflictCount <= repeatCount / 4;
}

/** Whether most `cells` are distinct and several words long. */
export function isLikelySpeech(cells: string[]): boolean {
  const nonEmptyCells = cells.filter(Boolean);
  const longCells = nonEmptyCells.filter(
    (cell) => cell.split(' ').length >= 4 || /[\u0e00-\u0eff\u3040-\u9fff]{8}/.test(cell),
  );
  return (
    mayBeSpeech(nonEmptyCells) &&
    2 * longCells.length > nonEmptyCells.length &&
    2 * new Set(nonEmptyCells).size > nonEmptyCells.length
  );
}

/** Engines sometimes output another script, which shares no letters with the reference. */
export function isInOtherScript(cells: string[], references: string[]): boolean {
  const getUnicodeBlocks = (texts: string[]): number[] =>
    Array.from(texts.join('').match(/\p{L}/gu) ?? [], (letter) => letter.codePointAt(0)! >> 7);
  const referenceBlocks = new Set(getUnicodeBlocks(references).filter((block, index, all) => block === all[index + 3]));
  const blocks = getUnicodeBlocks(cells);
  return 2 * blocks.filter((block) => !referenceBlocks.has(block)).length > blocks.length;
}

/** Detects an engine that gets every word wrong: its `cells` are distinct and about as long as `references`. */
export function hasSimilarRowLengths(cells: string[], references: string[]): boolean {
  const countCellWords = (text: string): number => text.split(' ').length;
  const similarCells = cells.filter(
    (cell, row) => cell && Math.abs(Math.log(countCellWords(cell) / countCellWords(references[row]!))) < 0.45,
  );
  return (
    mayBeSpeech(cells) &&
    similarCells.length >= 0.8 * cells.length &&
    new Set(cells).size >= 0.8 * new Set(references).size
  );
}
