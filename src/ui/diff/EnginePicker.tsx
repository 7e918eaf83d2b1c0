import type { ReactNode } from 'react';
import type { Plan } from '../../core/comparison/plan';
import { SegmentedControl, Select } from '../controls/fields';
import { switchEngine } from './selection';
import { useEngineChoices } from '../controls/use-engine-order';

/** Within these limits, the engines are displayed as a segmented control. */
const MAX_SEGMENTS = 4;
const MAX_TOTAL_NAME_LENGTH = 30;

export function EnginePicker({ plan: { engines }, engine }: { plan: Plan; engine: number }): ReactNode {
  const choices = useEngineChoices(engines);
  if (engines.length < 2) return null;
  const pickerProps = { label: 'Engine', value: engines[engine]!.name, choices, onChange: switchEngine };
  const needsDropdown =
    engines.length > MAX_SEGMENTS || choices.map(({ label }) => label).join('').length > MAX_TOTAL_NAME_LENGTH;
  return needsDropdown ? <Select hideLabel {...pickerProps} /> : <SegmentedControl {...pickerProps} />;
}
