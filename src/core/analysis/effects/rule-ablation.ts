import { RULES } from '../../normalization/rules/registry';
import type { Plan } from '../../comparison/plan';
import type { PlannedEngine } from '../../model/study';
import type { Settings } from '../../model/settings';
import { formatList } from '../../utils/format';
import { describeSample, createThoroughSample, type PlanSample } from './sample';
import { evaluateSettingsChanges, type TaskRunner } from './rule-evaluation';

export interface AblationStep {
  /** What this step adds to the previous steps. */
  label: string;
  /** Each engine's WER. */
  rates: number[];
}

/** The rates from Raw to a plan's settings, adding one rule per step. */
export interface RuleAblation {
  engines: PlannedEngine[];
  /** The first is Raw, and the last has the plan's rates. Empty if the references have no words. */
  steps: AblationStep[];
  /** The labels of the increments that changed no rate, which are omitted from `steps`. */
  ineffectiveLabels: string[];
  /** Describes the sample that the rates come from, or null if they are exact. */
  estimate: string | null;
}

function getSettingsIncrements({ rules, replacements, equivalents, ignored }: Settings): [string, Partial<Settings>][] {
  const activeRules = RULES.filter(({ id }) => rules.includes(id));
  const increments: [string, Partial<Settings>][] = [
    ['Raw', { rules: [], replacements: [], equivalents: [], ignored: [] }],
    ...activeRules.map(({ label }, index): [string, Partial<Settings>] => [
      label,
      { rules: activeRules.slice(0, index + 1).map(({ id }) => id) },
    ]),
  ];
  if (replacements.length + equivalents.length + ignored.length > 0)
    increments.push(['Your lists', { replacements, equivalents, ignored }]);
  return increments;
}

export async function computeRuleAblation(
  runner: TaskRunner,
  plan: Plan,
  sample: PlanSample = createThoroughSample(plan),
): Promise<RuleAblation> {
  const ablation: RuleAblation = {
    engines: plan.engines,
    steps: [],
    ineffectiveLabels: [],
    estimate: describeSample(sample),
  };
  const changes: Partial<Settings> = {};
  for (const [label, increment] of getSettingsIncrements(plan.settings)) {
    const rates = await evaluateSettingsChanges(runner, plan, sample, Object.assign(changes, increment));
    if (rates === null) return { ...ablation, steps: [], ineffectiveLabels: [] };
    if (ablation.steps.at(-1)?.rates.every((rate, engine) => rate === rates[engine]))
      ablation.ineffectiveLabels.push(label);
    else ablation.steps.push({ label, rates });
  }
  return ablation;
}

const MAX_LISTED_ENGINES = 6;

/** The engines with the lowest rate. */
export function getBestEngines({ engines }: RuleAblation, { rates }: AblationStep): string[] {
  const minRate = Math.min(...rates);
  return engines.filter((_, engine) => rates[engine] === minRate).map(({ name }) => name);
}

/** Describes the rank gains, if any, of the engine at `engineIndex` from `before` to `after`. */
function describeRankGain(
  ablation: RuleAblation,
  before: AblationStep,
  after: AblationStep,
  engineIndex: number,
): string[] {
  const compareWithEngine = ({ rates }: AblationStep, other: number): number =>
    Math.sign(rates[other]! - rates[engineIndex]!);
  const findChangedEngines = (from: number, to: number): string[] =>
    ablation.engines
      .filter((_, other) => compareWithEngine(before, other) === from && compareWithEngine(after, other) === to)
      .map(({ name }) => name);
  const gains = Object.entries({
    passes: findChangedEngines(-1, 1),
    'draws level with': findChangedEngines(-1, 0),
    'pulls ahead of': findChangedEngines(0, 1),
  })
    .filter(([, others]) => others.length > 0)
    .map(([verb, others]) => `${verb} ${formatList(others, MAX_LISTED_ENGINES)}`);
  if (gains.length === 0) return [];
  const { name } = ablation.engines[engineIndex]!;
  const isSoleBest = (step: AblationStep): boolean =>
    getBestEngines(ablation, step).every((bestName) => bestName === name);
  return [`${name} ${gains.join(', and ')}${isSoleBest(after) && !isSoleBest(before) ? ', taking the lead' : ''}`];
}

export interface RankingChanges {
  /** One sentence that covers all steps. */
  summary: string;
  /** A sentence for each step at which the ranking changes. */
  changes: { label: string; text: string }[];
}

export function describeRankingChanges(ablation: RuleAblation): RankingChanges {
  const { engines, steps } = ablation;
  if (engines.length < 2 || steps.length < 2) return { summary: '', changes: [] };
  const changes = steps.slice(1).flatMap((step, index) => {
    const rankedEngines = engines.map((_, engine) => engine).sort((a, b) => step.rates[a]! - step.rates[b]!);
    const gains = rankedEngines.flatMap((engineIndex) => describeRankGain(ablation, steps[index]!, step, engineIndex));
    return gains.length === 0 ? [] : { label: step.label, text: `${gains.join('; ')}.` };
  });
  if (changes.length === 0)
    return { summary: 'The ranking is the same at every step from Raw to your settings.', changes };

  const describeBestEngines = (step: AblationStep): string => {
    const bestNames = getBestEngines(ablation, step);
    return `${formatList(bestNames, MAX_LISTED_ENGINES)} ${bestNames.length === 1 ? 'leads' : 'share the lead'}`;
  };
  const [first, last] = [describeBestEngines(steps[0]!), describeBestEngines(steps.at(-1)!)];
  if (first !== last)
    return {
      summary: `The ranking depends on the rules: ${first} on raw text, and ${last} with your settings.`,
      changes,
    };
  const scopeText = steps.every((step) => describeBestEngines(step) === last)
    ? 'at every step'
    : 'on raw text and with your settings';
  return { summary: `The ranking changes on the way, but ${last} ${scopeText}.`, changes };
}
