import Papa from 'papaparse';
import type { Settings } from '../../model/settings';
import { getTermKey } from '../../model/term-index';
import { isGroupHeading, isTermHeading, parseTermTable, tidy } from './term-table';

export type KeywordGroup = Settings['keywordGroups'][number];

/** `[Name]` opens a group, alone on its line or before terms. So do `# Name` and `Name:` alone on a line. */
const HEADING_PATTERN = /^\[(.*)\]$|^\[([^\]]*)\]\s*[:：]?(.*)$|^#+\s+(.*)$|^([^",;\t]+)[:：]$/;
const EVENT_PREFIX = /^event\s*[:：]/i;
const BULLET = /^(?:[-*•–▪◦·] )+/;
/** `1.`, `2)` or `(3)` before a term, but not the 2 of 2.5. */
const ITEM_NUMBER = /^\(?(\d{1,4})(?:[)）]\s*|[.．](?:\s+|(?=\p{L}{2})|$))/u;
/** A spreadsheet's column of row numbers. */
const ROW_NUMBER = /^\d{1,4}\t(?=\S)/;

/** Commas separate terms, but not the digits of a number, nor a company from its "Inc". */
const SEPARATOR = /[;\t、，；،]|(?<!\d),(?!\s*(?:inc|ltd|llc|llp|co|corp|plc|jr|sr)\.?\s*(?:,|$))|,(?!\d)(?<=\d,)/i;

/** Splits `line` at separators. As in a spreadsheet's export, quotes keep a term whole, its item number included. */
function parseTermLine(line: string, stripNumber: (term: string) => string): string[] {
  return line
    .split(/"((?:[^"]|"")*)"/)
    .flatMap((part, index) =>
      index % 2 ? part.replaceAll('""', '"') : part.split(SEPARATOR).map(tidy).map(stripNumber),
    );
}

function cleanTerms(terms: string[]): string[] {
  return terms.map((term) => tidy(term).replace(BULLET, '')).filter((term) => /[\p{L}\p{N}\p{S}]/u.test(term));
}

/** Joins groups of the same name, and drops repeated terms and empty groups. */
export function mergeGroups(groups: readonly KeywordGroup[]): KeywordGroup[] {
  const merged = new Map<string, KeywordGroup & { seenKeys: Set<string> }>();
  for (const { name, terms, event } of groups) {
    const key = `${event} ${getTermKey(name)}`;
    const group = merged.get(key) ?? merged.set(key, { name, terms: [], event, seenKeys: new Set() }).get(key)!;
    for (const term of terms)
      if (group.seenKeys.size < group.seenKeys.add(getTermKey(term)).size) group.terms.push(term);
  }
  return [...merged.values()].flatMap(({ name, terms, event }) => (terms.length > 0 ? [{ name, terms, event }] : []));
}

/** Reads headings and terms from trimmed `lines`. `splitLine` returns a line's terms. */
export function parseTermLines(lines: readonly string[], splitLine: typeof parseTermLine): KeywordGroup[] {
  const groups: KeywordGroup[] = [{ name: '', terms: [], event: false }];
  const parsedLines = lines.map((line) => {
    const [match, wholeLine, prefix, rest = '', markdown, label] = HEADING_PATTERN.exec(line) ?? [];
    return match ? { heading: (wholeLine ?? prefix ?? markdown ?? label)!.trim(), body: rest.trim() } : { body: line };
  });
  // A single number other than 1 is part of its term, as in German "3. Quartal".
  const itemNumbers = parsedLines.flatMap(({ body }) => ITEM_NUMBER.exec(body)?.[1] ?? []);
  const isNumbered = itemNumbers.length > 1 || itemNumbers[0] === '1';
  const hasRowNumbers = lines.length > 1 && parsedLines.every(({ body }) => !body || ROW_NUMBER.test(body));
  const stripNumber = (term: string): string => (isNumbered ? term.replace(ITEM_NUMBER, '') : term);
  for (const { heading, body } of parsedLines) {
    if (heading !== undefined)
      groups.push({ name: heading.replace(EVENT_PREFIX, '').trim(), terms: [], event: EVENT_PREFIX.test(heading) });
    const terms = splitLine(hasRowNumbers ? body.replace(ROW_NUMBER, '') : body, stripNumber);
    for (const term of cleanTerms(terms)) groups.at(-1)!.terms.push(term);
  }
  return mergeGroups(groups);
}

/** Returns the rows of `text` if its first line is the header of a term table, else null. */
function parsePastedTable(text: string): string[][] | null {
  const delimiter = /^[^\n]*?([\t,;])/.exec(text)?.[1];
  if (!delimiter) return null;
  const rows = Papa.parse<string[]>(text, { delimiter, skipEmptyLines: 'greedy' }).data;
  const header = rows[0] ?? [];
  if (rows.length < 2 || header.filter(isTermHeading).length !== 1) return null;
  return header.some(isGroupHeading) || rows.every((row) => row.length === header.length) ? rows : null;
}

/** Reads a table, or terms one to a line or between commas. Those before any heading form a group without a name. */
export function parseTermList(text: string): KeywordGroup[] {
  const lines = text.split(/\r\n?|\n/);
  const table = parsePastedTable(lines.join('\n').replace(/^\s*\n/, ''));
  return table
    ? mergeGroups(parseTermTable(table))
    : parseTermLines(
        lines.map((line) => line.trim()),
        parseTermLine,
      );
}

/** The text that `parseTermList` reads as these groups. */
export function formatTermList(groups: readonly KeywordGroup[]): string {
  const formatTerm = (term: string): string =>
    parseTermLine(term, (part) => part.replace(ITEM_NUMBER, ''))[0] === term && !HEADING_PATTERN.test(term)
      ? term
      : `"${term.replaceAll('"', '""')}"`;
  return groups
    .map(({ name, terms, event }, index) => {
      const heading = index === 0 && !name && !event ? [] : [`[${event ? 'event: ' : ''}${name}]`];
      return [...heading, ...terms.map(formatTerm)].join('\n');
    })
    .join('\n\n');
}
