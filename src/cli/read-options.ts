import { Option } from 'commander';
import type { ReadOptions } from '../core/model/read-options';

export interface ReadCommandOptions {
  encoding?: string;
  tier?: string[];
  textField?: string[];
  plain?: boolean;
}

export const appendValue = (value: string, values: string[] = []): string[] => [...values, value];

/** The options of every command that reads transcripts. */
export const READ_OPTIONS = [
  new Option('--tier <name>', 'a TextGrid or ELAN tier to read; may be repeated').argParser(appendValue),
  new Option('--text-field <path>', 'the transcript’s field in JSON of an unknown layout; may be repeated').argParser(
    appendValue,
  ),
  new Option('--plain', 'read every text or Word file as plain text, without detecting its format'),
  new Option('--encoding <name>', 'the encoding of files that are not UTF-8 and have no byte order mark'),
];

export function toReadOptions({ encoding, tier, textField, plain }: ReadCommandOptions): ReadOptions {
  return { encoding, tiers: tier, textFields: textField, plain };
}
