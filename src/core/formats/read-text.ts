import { decodeText } from './decode';
import { readListRows } from './tables/rows';
import { InputError } from '../utils/input-error';
import { checkLimit } from '../model/limits';

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
  encoding?: string;
}

async function runWithFileErrorContext<Result>(
  { name, bytes }: NamedBytes,
  read: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    checkLimit('fileBytes', bytes.length);
    return await read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
  }
}

/** The trimmed cells of a CSV, TSV or xlsx file, without empty rows. Any other text gives a cell per line. */
export function readRows(file: NamedBytes): Promise<string[][]> {
  return runWithFileErrorContext(file, () => readListRows(file.name, file.bytes, file.encoding));
}

export function readText(file: NamedBytes): Promise<string> {
  return runWithFileErrorContext(file, () => decodeText(file.bytes, file.encoding));
}
