import { RULE_IDS, type RuleId } from '../../model/rule-ids';
import { acronyms } from './acronyms';
import { annotations } from './annotations';
import { letterCase } from './case';
import { compounds } from './compounds';
import { contractions } from './contractions';
import { diacritics } from './diacritics';
import { disfluencies } from './disfluencies';
import { fillers } from './fillers';
import { looseVariants } from './loose-variants';
import { numbers } from './numbers';
import { overlap } from './overlap';
import { punctuation } from './punctuation';
import { scriptVariants } from './script-variants';
import { speakers } from './speakers';
import { spelling } from './spelling';
import { transliteration } from './transliteration';
import { unicode } from './unicode';
import { unintelligible } from './unintelligible';
import { urls } from './urls';
import type { Rule } from './rule';

const RULES_BY_ID: { [Id in RuleId]: Rule<Id> } = {
  unicode,
  case: letterCase,
  punctuation,
  speakers,
  annotations,
  scriptVariants,
  overlap,
  unintelligible,
  numbers,
  acronyms,
  urls,
  spelling,
  transliteration,
  fillers,
  contractions,
  compounds,
  diacritics,
  disfluencies,
  looseVariants,
};

export const RULES: readonly Rule<RuleId>[] = RULE_IDS.map((id) => RULES_BY_ID[id]);

/** What can change a token besides the rules. */
const OTHER_CAUSES = [
  { id: 'replacements', label: 'Your replacements' },
  { id: 'equivalents', label: 'Your equal words' },
  { id: 'letters', label: 'Your letter replacements' },
  { id: 'ignored', label: 'Your ignored words' },
  { id: 'alternatives', label: 'An alternative in the reference' },
  { id: 'skipped', label: 'Another branch of the reference was taken' },
  { id: 'absorbed', label: 'Absorbed by an unintelligible-speech tag' },
] as const;

export type CauseId = RuleId | (typeof OTHER_CAUSES)[number]['id'];

export interface ChangeCause {
  id: CauseId;
  label: string;
}

const CAUSES: ChangeCause[] = [...RULES, ...OTHER_CAUSES].map(({ id, label }) => ({ id, label }));

/** The bit that stands for a cause in `Token.rules`. A `bigint` holds any number of causes. Masks are never stored. */
export function getCauseMask(id: CauseId): bigint {
  return 1n << BigInt(CAUSES.findIndex((cause) => cause.id === id));
}

export function getCauseLabel(id: CauseId): string {
  return CAUSES.find((cause) => cause.id === id)!.label;
}

export function getCausesInMask(mask: bigint): ChangeCause[] {
  return CAUSES.filter((_, bit) => mask & (1n << BigInt(bit)));
}
