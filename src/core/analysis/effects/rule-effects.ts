import { mean } from 'd3-array';
import { getRuleRestriction } from '../../normalization/rules/availability';
import { RULES } from '../../normalization/rules/registry';
import { type RuleId } from '../../model/rule-ids';
import type { Rule } from '../../normalization/rules/rule';
import type { Plan } from '../../comparison/plan';
import type { PlanSample } from './sample';
import { evaluateSettingsChanges, type TaskRunner } from './rule-evaluation';

/** WER with the rule minus WER without it, with all other settings unchanged. Null if either is undefined. */
export interface RuleEffect {
  rule: RuleId;
  change: { byEngine: number[]; mean: number } | null;
  sample: PlanSample;
}

/** Returns each engine's WER on `sample` with `rule` toggled. */
export function evaluateToggledRule(
  runner: TaskRunner,
  plan: Plan,
  sample: PlanSample,
  rule: RuleId,
): Promise<number[] | null> {
  const { rules } = plan.settings;
  return evaluateSettingsChanges(runner, plan, sample, {
    rules: rules.includes(rule) ? rules.filter((other) => other !== rule) : [...rules, rule],
  });
}

/** Yields the effect of each rule that applies to a language of the plan, as soon as it is computed. */
export async function* computeRuleEffects(
  runner: TaskRunner,
  plan: Plan,
  sample: PlanSample,
): AsyncGenerator<RuleEffect> {
  const { rules } = plan.settings;
  const currentRates = await evaluateSettingsChanges(runner, plan, sample, {});
  const isApplicable = (rule: Rule): boolean => plan.languages.some((language) => !getRuleRestriction(rule, language));
  for (const { id: rule } of RULES.filter(isApplicable)) {
    const isEnabled = rules.includes(rule);
    const toggledRates = await evaluateToggledRule(runner, plan, sample, rule);
    const [withRule, withoutRule] = isEnabled ? [currentRates, toggledRates] : [toggledRates, currentRates];
    const byEngine = withRule && withoutRule && withRule.map((rate, engine) => rate - withoutRule[engine]!);
    yield { rule, change: byEngine && { byEngine, mean: mean(byEngine) ?? 0 }, sample };
  }
}
