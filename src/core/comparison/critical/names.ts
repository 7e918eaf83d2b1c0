import type { Normalizer } from '../../normalization/normalizer';
import type { ScoredText } from '../../normalization/token';
import { memoizeLast } from '../../utils/memoize';
import type { Comparison } from '../comparison';
import { flagReferenceNames } from '../error-classes/name-flags';
import type { TokenRange } from '../sentences';
import type { CriticalError } from './critical-error';
import { getEntities } from './entities';
import { findTokenSteps, hasErrorInSteps, toAlignmentRange } from './step-ranges';

/** The name classes of OntoNotes and CoNLL. The other classes are values, such as dates and amounts. */
const NAME_CLASSES = new Set('PERSON PER NORP FAC ORG GPE LOC PRODUCT EVENT WORK_OF_ART LAW LANGUAGE'.split(' '));

/** Capitalized words with only a space, a hyphen or an ampersand between them are one name. */
function findCapitalizedNames(text: ScoredText, { language }: Normalizer, path: Comparison['path']): TokenRange[] {
  const { tokens, transcript } = text;
  const flags = flagReferenceNames(text, language, path);
  const names: TokenRange[] = [];
  for (let index = flags.indexOf(1); index >= 0; index = flags.indexOf(1, index + 1)) {
    const last = names.at(-1);
    if (last?.end === index && /^[ &-]*$/.test(transcript.text.slice(tokens[index - 1]!.end, tokens[index]!.start)))
      last.end++;
    else names.push({ start: index, end: index + 1 });
  }
  return names;
}

function findNames(reference: ScoredText, normalizer: Normalizer, path?: Comparison['path']): TokenRange[] {
  const taggedNames = getEntities(reference).filter(({ entityClass }) => NAME_CLASSES.has(entityClass));
  return taggedNames.length > 0 ? taggedNames : findCapitalizedNames(reference, normalizer, path);
}

const getWrittenNames = memoizeLast((reference: ScoredText, normalizer: Normalizer) =>
  findNames(reference, normalizer),
);

export const getReferenceNames = memoizeLast(({ reference, normalizer, path }: Comparison) =>
  path ? findNames(reference, normalizer, path) : getWrittenNames(reference, normalizer),
);

export function findNameErrors(comparison: Comparison): CriticalError[] {
  const { operations } = comparison;
  return getReferenceNames(comparison)
    .map((name) => findTokenSteps(operations, 'reference', name))
    .filter((steps) => hasErrorInSteps(operations, steps))
    .map((steps) => ({ kind: 'name', count: 1, range: toAlignmentRange(operations, steps) }));
}
