import type { ReactNode } from 'react';
import type { Plan } from '../../core/comparison/plan';
import { Select } from '../controls/fields';
import { findEngineIndex } from './view-state';
import { useEngineChoices } from '../controls/use-engine-order';

interface EngineSelectProps {
  label: string;
  plan: Plan;
  /** A name, or empty for all engines. */
  value: string;
  onChange: (name: string) => void;
}

export function EngineSelect({ label, plan, value, onChange }: EngineSelectProps): ReactNode {
  const choices = [{ value: '', label: 'All engines' }, ...useEngineChoices(plan.engines)];
  if (plan.engines.length < 2) return null;
  return (
    <Select
      label={label}
      value={findEngineIndex(plan, value) === undefined ? '' : value}
      choices={choices}
      onChange={onChange}
    />
  );
}
