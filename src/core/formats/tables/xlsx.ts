import { createWarning } from '../../model/diagnostic';
import { formatList } from '../../utils/format';
import { InputError } from '../../utils/input-error';
import type { PackageFormat, ZipPackage } from '../format';
import { createTableContent } from './header';
import { createNumberFormatter } from './number-formats';
import { DAMAGED_WORKBOOK_MESSAGE, parseSharedStrings, parseWorksheet } from './worksheet';
import { createAttributeReader, scanXmlTags } from './xml-tags';

const WORKBOOK_PART = 'xl/workbook.xml';

const getName = createAttributeReader('name');
const getState = createAttributeReader('state');
const getSheetId = createAttributeReader('id');
const getRelationId = createAttributeReader('Id');
const getRelationType = createAttributeReader('Type');
const getTarget = createAttributeReader('Target');

interface Workbook {
  /** The visible worksheets that have values. A chart on its own sheet is not a worksheet. */
  sheets: { name: string; rows: string[][] }[];
  hiddenSheetNames: string[];
}

export async function readWorkbook(source: ZipPackage): Promise<Workbook> {
  const workbookXml = source.readText(WORKBOOK_PART);
  const relationsXml = source.readText('xl/_rels/workbook.xml.rels');
  if (!workbookXml || !relationsXml) throw new InputError(DAMAGED_WORKBOOK_MESSAGE);
  const relations = Array.from(scanXmlTags(relationsXml), (tag) => ({
    id: getRelationId(tag),
    type: getRelationType(tag)?.split('/').at(-1),
    entryName: getTarget(tag)?.replace(/^\/|^/, (slash) => (slash ? '' : 'xl/')) ?? '',
  }));
  const readRelation = (type: string): string =>
    source.readText(relations.find((relation) => relation.type === type)?.entryName ?? '') ?? '';
  const sharedStrings = parseSharedStrings(readRelation('sharedStrings'));
  const formatNumber = await createNumberFormatter(readRelation('styles'), /\bdate1904="(?:1|true)"/.test(workbookXml));

  const entryNameById = new Map(
    relations.flatMap(({ id, type, entryName }) => (type === 'worksheet' ? [[id, entryName]] : [])),
  );
  const workbook: Workbook = { sheets: [], hiddenSheetNames: [] };
  const readEntryNames = new Set<string>();
  for (const tag of scanXmlTags(workbookXml)) {
    const entryName = tag.name === 'sheet' ? entryNameById.get(getSheetId(tag)) : undefined;
    if (entryName === undefined || readEntryNames.has(entryName)) continue;
    readEntryNames.add(entryName);
    const name = getName(tag) ?? '';
    if ((getState(tag) ?? 'visible') !== 'visible') workbook.hiddenSheetNames.push(name);
    else {
      const rows = parseWorksheet(source.readText(entryName) ?? '', sharedStrings, formatNumber);
      if (rows.some((row) => row.some((cell) => cell.trim()))) workbook.sheets.push({ name, rows });
    }
  }
  if (workbook.sheets.length === 0) throw new InputError('The workbook is empty.');
  return workbook;
}

export const excel: PackageFormat = {
  name: 'Excel',
  recognizes: ({ entryNames }) => entryNames.includes(WORKBOOK_PART),
  async read(source) {
    const { sheets, hiddenSheetNames } = await readWorkbook(source);
    const notes =
      hiddenSheetNames.length > 0
        ? [createWarning('hidden-sheets', `Hidden sheets are not read: ${formatList(hiddenSheetNames, 5)}.`)]
        : [];
    return sheets.map(({ name, rows }, index) => ({
      name,
      content: createTableContent(rows, index === 0 ? notes : []),
    }));
  },
};
