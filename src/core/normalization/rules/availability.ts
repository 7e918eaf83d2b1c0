import type { LanguageChoice } from '../../languages/language';
import { getBaseLanguage, getLanguageName, supportsRule } from '../../languages/registry';
import type { RuleExample, Rule } from './rule';

export interface RuleRestriction {
  /** `waiting`: the rule would run if the user confirmed the language. */
  kind: 'unavailable' | 'waiting';
  reason: string;
}

/** Why a rule does not apply to a language, or null if it does. */
export function getRuleRestriction(rule: Rule, { tag, sure }: LanguageChoice): RuleRestriction | null {
  if (rule.requiredData && !supportsRule(tag, rule.id))
    return { kind: 'unavailable', reason: `No ${rule.requiredData} for ${getLanguageName(getBaseLanguage(tag))}.` };
  if (rule.requiresConfirmedLanguage && !sure)
    return { kind: 'waiting', reason: 'Waits until you choose the language, since it deletes words.' };
  return null;
}

export function getRuleExample({ examples }: Rule, tag: string): RuleExample {
  return examples[getBaseLanguage(tag)] ?? Object.values(examples)[0]!;
}
