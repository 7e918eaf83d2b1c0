import type { ReactNode } from 'react';
import { formatRateChange } from '../../core/analysis/effects/format-change';
import type { RuleEffect } from '../../core/analysis/effects/rule-effects';
import { describeSample } from '../../core/analysis/effects/sample';
import type { Plan } from '../../core/comparison/plan';
import { joinClassNames } from '../controls/class-names';
import { useEngineOrder } from '../controls/use-engine-order';
import { getEngineLabel } from '../../core/model/labels';

export default function RuleEffectValue({
  effect: { change, sample, plan },
  isEnabled,
}: {
  effect: RuleEffect & { plan: Plan };
  isEnabled: boolean;
}): ReactNode {
  const engineOrder = useEngineOrder(plan.engines);
  if (!change) return null;
  const estimate = describeSample(sample);
  const details = [
    `Points of WER that this rule ${isEnabled ? 'changes' : 'would change'}:`,
    ...engineOrder.map(
      (engine) => `${getEngineLabel(plan.engines[engine]!)}: ${formatRateChange(change.byEngine[engine]!)}`,
    ),
    estimate ?? '',
  ];
  return (
    <span title={details.join('\n').trim()} className={joinClassNames((!isEnabled || change.mean === 0) && 'muted')}>
      {estimate && '≈ '}
      {formatRateChange(change.mean)}
      <span className="visually-hidden"> points of WER.</span>
    </span>
  );
}
