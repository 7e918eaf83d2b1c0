import { useCallback, useId, useState, type ReactNode } from 'react';
import type { RuleEffect } from '../../core/analysis/effects/rule-effects';
import { describeSample, createProgressiveSamples, SAMPLE_SIZES } from '../../core/analysis/effects/sample';
import type { TaskRunner } from '../../core/analysis/effects/rule-evaluation';
import type { LanguageChoice } from '../../core/languages/language';
import { getRuleExample, getRuleRestriction } from '../../core/normalization/rules/availability';
import { RULES } from '../../core/normalization/rules/registry';
import { RULE_IDS, type RuleId } from '../../core/model/rule-ids';
import type { Rule } from '../../core/normalization/rules/rule';
import type { Plan } from '../../core/comparison/plan';
import { formatQuantity } from '../../core/utils/format';
import { useResults } from '../../state/results';
import { changeSettings, useWorkspace } from '../../state/workspace';
import { Button } from '../controls/Button';
import { joinClassNames } from '../controls/class-names';
import { Checkbox } from '../controls/fields';
import styles from './normalization.module.css';
import { ReferenceTags } from './ReferenceTags';
import { SpeakerLabels } from './SpeakerLabels';
import { useLanguage, usePlanLanguages } from './use-language';
import { useScoredPlan, useRuleEvaluation, useTogglePrefetch } from './use-rule-evaluation';
import { createLazyComponent } from '../controls/lazy-component';

/** It ranks the engines, which needs the metrics' code. The first screen does not load that. */
const RuleEffectValue = createLazyComponent(() => import('./RuleEffectValue'));

type EffectsByRule = Partial<Record<RuleId, RuleEffect & { plan: Plan }>>;

async function* generateRuleEffects(
  runner: TaskRunner,
  plan: Plan,
  maxCharacters: number,
): AsyncGenerator<EffectsByRule> {
  const { computeRuleEffects } = await import('../../core/analysis/effects/rule-effects');
  let effects: EffectsByRule = {};
  for (const sample of createProgressiveSamples(plan, maxCharacters))
    for await (const effect of computeRuleEffects(runner, plan, sample))
      yield (effects = { ...effects, [effect.rule]: { ...effect, plan } });
}

type RuleGroupId = Rule['kind'] | 'removal';

const GROUP_HEADINGS: Record<RuleGroupId, string> = {
  rewrite: 'Characters',
  equivalence: 'Written forms of a word',
  removal: 'Left out of the score',
  graph: 'Conversations',
};

/** The rewrites that delete whole words. Every other rule is grouped by its kind. */
const REMOVAL_RULE_IDS: readonly RuleId[] = ['speakers', 'annotations', 'fillers', 'disfluencies'];

function getGroupId({ id, kind }: Rule<RuleId>): RuleGroupId {
  return REMOVAL_RULE_IDS.includes(id) ? 'removal' : kind;
}

/** Returns the rules that lack the data for every language of the study. */
function useInapplicableRules(language: LanguageChoice | null): Rule<RuleId>[] {
  const planLanguages = usePlanLanguages();
  const languages = planLanguages.length > 1 ? planLanguages : language ? [language] : [];
  if (languages.length === 0) return [];
  return RULES.filter((rule) => languages.every((choice) => getRuleRestriction(rule, choice)?.kind === 'unavailable'));
}

function setRuleEnabled(id: RuleId, isEnabled: boolean): void {
  const { rules } = useWorkspace.getState().settings;
  changeSettings(`turning a rule ${isEnabled ? 'on' : 'off'}`, {
    rules: RULE_IDS.filter((other) => (other === id ? isEnabled : rules.includes(other))),
  });
}

interface RuleToggleProps {
  rule: Rule<RuleId>;
  language: LanguageChoice | null;
  effect: EffectsByRule[RuleId];
  isStale: boolean;
}

function RuleToggle({ rule, language, effect, isStale }: RuleToggleProps): ReactNode {
  const isEnabled = useWorkspace(({ settings }) => settings.rules.includes(rule.id));
  // With a language per recording, the limits of the study's default language do not apply.
  const isMultilingual = usePlanLanguages().length > 1;
  const id = useId();
  const limit = language && !isMultilingual ? getRuleRestriction(rule, language) : null;
  const [reference, hypothesis] = getRuleExample(rule, language?.tag ?? 'en');
  const [isTargeted, setIsTargeted] = useState(false);
  useTogglePrefetch(isTargeted ? rule.id : null);
  return (
    <li
      className={styles.rule}
      title={rule.description}
      onPointerEnter={() => setIsTargeted(true)}
      onPointerLeave={() => setIsTargeted(false)}
    >
      <Checkbox
        checked={isEnabled}
        onFocus={() => setIsTargeted(true)}
        onBlur={() => setIsTargeted(false)}
        className={joinClassNames(limit && 'muted')}
        aria-describedby={`${id}-example ${id}-effect`}
        onChange={(checked) => setRuleEnabled(rule.id, checked)}
      >
        {rule.label}
      </Checkbox>
      <span id={`${id}-effect`} className={joinClassNames(styles.effect, isStale && styles.stale)}>
        {effect && !limit && <RuleEffectValue effect={effect} isEnabled={isEnabled} />}
      </span>
      <p id={`${id}-example`} className={styles.example}>
        {limit ? (
          <i>{limit.reason}</i>
        ) : (
          <>
            <bdi>{reference}</bdi> = <bdi>{hypothesis}</bdi>
          </>
        )}
      </p>
      {rule.id === 'speakers' && isEnabled && <SpeakerLabels />}
      {rule.id === 'unintelligible' && isEnabled && <ReferenceTags />}
    </li>
  );
}

export function RuleList(): ReactNode {
  const language = useLanguage();
  const hasScores = useResults(({ scores }) => Boolean(scores?.plan.recordings.length && scores.plan.engines.length));
  // A request for exact values applies to one plan only, because it may take minutes.
  const [exactPlan, setExactPlan] = useState<Plan | null>(null);
  const currentPlan = useScoredPlan();
  const evaluateRules = useCallback(
    (runner: TaskRunner, plan: Plan) =>
      generateRuleEffects(runner, plan, plan === exactPlan ? Infinity : SAMPLE_SIZES.routine),
    [exactPlan],
  );
  const { data, isStale, error, retry } = useRuleEvaluation(evaluateRules);
  const effects = (hasScores && data) || {};
  // The last rule is the last to be refined.
  const sample = isStale ? undefined : Object.values(effects).at(-1)?.sample;
  const estimate = sample && describeSample(sample);
  const inapplicableRules = useInapplicableRules(language);
  const rulesByGroup = Object.groupBy(
    RULES.filter((rule) => !inapplicableRules.includes(rule)),
    getGroupId,
  );
  const renderRules = (rules: Rule<RuleId>[]): ReactNode => (
    <ul className={styles.rules}>
      {rules.map((rule) => (
        <RuleToggle key={rule.id} rule={rule} language={language} effect={effects[rule.id]} isStale={isStale} />
      ))}
    </ul>
  );
  return (
    <div className={styles.tiers}>
      {Object.entries(GROUP_HEADINGS).map(([groupId, heading], index) => {
        const rules = rulesByGroup[groupId as RuleGroupId];
        return (
          rules && (
            <div key={groupId}>
              <div className={styles.tierHeading}>
                <h3>{heading}</h3>
                {index === 0 && hasScores && <span>Effect on WER, points</span>}
              </div>
              {renderRules(rules)}
            </div>
          )
        );
      })}
      {inapplicableRules.length > 0 && (
        <details className={styles.option}>
          <summary className="muted small">
            {formatQuantity(inapplicableRules.length, 'rule does', 'rules do')} not apply to this study
          </summary>
          {renderRules(inapplicableRules)}
        </details>
      )}
      {hasScores && error === null && (
        <p className="muted small">
          Each figure is how far that one rule moves the word error rate, averaged over the engines. {estimate}{' '}
          {estimate && exactPlan !== currentPlan && (
            <Button variant="link" onClick={() => setExactPlan(currentPlan)}>
              Use them all
            </Button>
          )}
        </p>
      )}
      {error !== null && (
        <p className="muted small">
          The effects could not be computed. {error}{' '}
          <Button variant="link" onClick={retry}>
            Compute them again
          </Button>
        </p>
      )}
    </div>
  );
}
