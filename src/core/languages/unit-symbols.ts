import { memoizeByReference } from '../utils/memoize';
import type { Language } from './language';

/** Returns every written form of the language's units, such as "mg" and "gb". */
export const getUnitSymbols = memoizeByReference(
  ({ data }: Language): ReadonlySet<string> =>
    new Set(Object.keys(data.numbers?.units ?? {}).flatMap((forms) => forms.split(','))),
);
