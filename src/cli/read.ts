import { readSpokenTexts } from '../api/spoken-texts';
import { createDiskSource } from '../node/inputs';
import { toReadOptions, type ReadCommandOptions } from './read-options';

export async function runReadCommand(file: string, options: ReadCommandOptions): Promise<string> {
  const transcripts = await readSpokenTexts(createDiskSource(file, file), toReadOptions(options));
  return transcripts.map(({ text }) => text).join('\n');
}
