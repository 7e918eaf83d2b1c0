import { InputError } from '../utils/input-error';
import type { SortedTable } from './sorted-table';

/** The build derives these modules from npm packages (scripts/dictionaries). */
const DICTIONARY_LOADERS = {
  English: () => import('virtual:dictionary-english'),
  Japanese: () => import('virtual:dictionary-japanese'),
};

/** Throws if the module cannot be fetched, since scoring without it would give other figures for the same settings. */
export async function loadDictionary(name: keyof typeof DICTIONARY_LOADERS): Promise<SortedTable> {
  try {
    return (await DICTIONARY_LOADERS[name]()).default;
  } catch {
    throw new InputError(
      `The ${name} pronunciation dictionary could not be loaded. Connect to the network and reload, or turn off the rule “Match words across scripts”.`,
    );
  }
}
