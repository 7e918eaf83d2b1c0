import { REVIEW_FILE_FORMAT } from '../review/labeling/review-file';
import { isStudyFile } from '../serialization/study-file';
import type { DecodedFile, ZipPackage } from '../formats/format';
import { hasJsonArray, getJsonText } from '../formats/json';
import { toNameKey } from '../formats/name-patterns';

// Hearsay's own exports are recognized by content, since users rename them. Files written by earlier releases stay on
// users' disks, so when a writer changes, add a signature and keep the old one.

const MAX_HEADER_LENGTH = 4000;

/** Matched against a header's `nameKey`s joined by commas. Each covers the CSV ids and the workbook's headings. */
const HEADER_SIGNATURES = [
  /^(?:recording,)?engine,(?:.*,)?reference words,hits,substitut\w+,delet\w+,insert\w+(?:,|$)/,
  /^recording,engine,(?:at reference )?word,edit,kind,said,heard,/,
  /^said,heard,kind,total,recordings,/,
  /^rule,reference,(?:hypothesis|engine’s text),total,/,
  /^recording,engine,class,other classes,count,/,
  /^recording,engine,failure,description(?:,|$)/,
  /^entity class,engine,entities,/,
  /^name,type,engine,said,(?:hits|found),miss/,
  /^engine,place,points(?: of 100)?,/,
  /^recording,engine,reference,hypothesis,tags,comment,status,context(?:,|$)/,
  /^recording,original,corrected,status,context(?:,|$)/,
  /^engine,label,harmless,sampled,/,
  /^recording,engine,before,reference,hypothesis,after,label(?:,|$)/,
  /^label,harmless$/,
  // The word lists.
  /^(?:from,to|form 1(?:,form \d+)+|word or phrase|letters,replacement|counted 1,counted 2|loanword)$/,
];

/** Matched against the opening lines: the terminal table, Markdown, the HTML report and an SVG chart. */
const OPENING_SIGNATURES = [
  /^[\d,]+ engines? · [\d,]+ recordings? · /,
  /^(?:.*\n)?\| Engine +\|.*\n\| :-+ \| -+: \|/,
  /^.*\n\*\*Failures:\*\* /,
  /^<!doctype html>\n<html lang="en"><head><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">/,
  /^<svg xmlns=/,
  // The gate's table, Markdown, JUnit XML and JSON.
  /^(?:\*\*)?Gate (?:passed|failed|inconclusive): .+ against /,
  /^.*\n<testsuites name="hearsay compare"/,
  /^\{\n"outcome": "\w+",\n"passed": /,
];

const FIRST_UNCOMMENTED_LINE = /^[ \t]*((?!;;)\S.{0,80})/m;
const SCLITE_TITLE = /^(?:SYSTEM SUMMARY PERCENTAGES by SPEAKER|DUMP OF SYSTEM ALIGNMENT STRUCTURE)/;

const WORKBOOK_SHEET_NAMES = ['Engines', 'Recordings', 'Frequent errors', 'Errors', 'Method'];

export const SCORED_TEXTS_README = 'README.txt';

export function isExportHeader(header: readonly string[]): boolean {
  const keys = header.map(toNameKey).filter(Boolean).join(',');
  return HEADER_SIGNATURES.some((signature) => signature.test(keys));
}

export function isTextExport(source: DecodedFile): boolean {
  const { firstLines: opening, text } = source;
  const firstLines = opening
    .slice(0, 3)
    .map((line) => line.slice(0, MAX_HEADER_LENGTH))
    .join('\n');
  const firstLine = opening[0]?.slice(0, MAX_HEADER_LENGTH) ?? '';
  // A spreadsheet may have saved the CSV with another delimiter. A single word is a header only in a CSV file.
  const header = firstLine.split(/[,;\t]/);
  const isTable = header.length > 2 || /\.[ct]sv$/i.test(source.name);
  return (
    (isTable && isExportHeader(header)) ||
    OPENING_SIGNATURES.some((signature) => signature.test(firstLines)) ||
    SCLITE_TITLE.test(FIRST_UNCOMMENTED_LINE.exec(text)?.[1] ?? '') ||
    // A study file is parsed only by its own reader.
    (!isStudyFile(text) && (isScoresJson(source) || getJsonText(source.json, 'format') === REVIEW_FILE_FORMAT))
  );
}

function isScoresJson({ json }: DecodedFile): boolean {
  return (
    hasJsonArray(json, 'settings', 'rules') &&
    hasJsonArray(json, 'engines') &&
    getJsonText(json, 'verdict', 'metric') !== undefined
  );
}

/** Reads only the sheet names, so that the sheets need not be parsed. */
export function isExportWorkbook(source: ZipPackage): boolean {
  const workbookXml = source.readText('xl/workbook.xml') ?? '';
  return WORKBOOK_SHEET_NAMES.every((name) => workbookXml.includes(` name="${name}"`));
}

export function isScoredTextsReadme(text: string): boolean {
  return text.startsWith('The texts as Hearsay scored them');
}
