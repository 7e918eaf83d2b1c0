import { useMemo, type ReactNode } from 'react';
import type { DiffFilter } from '../../core/analysis/diff/filter';
import { ERROR_KINDS, ERROR_KIND_IDS } from '../../core/comparison/error-classes/kinds';
import { CRITICAL_KIND_IDS, CRITICAL_KINDS } from '../../core/model/critical-kinds';
import { hasKeywords } from '../../core/model/term-index';
import type { Runner } from '../../core/comparison/runner';
import { useJob } from '../../state/use-job';
import { Button } from '../controls/Button';
import { joinClassNames } from '../controls/class-names';
import { Select, type SelectOption } from '../controls/fields';
import { changeDiffFilter, clearDiffFilter, isNarrowingFilter, useDiffOptions } from './options';
import type { PairDiff } from './use-diff';
import styles from './view.module.css';
import { listDiffKeywordsJob } from '../../core/analysis/diff/jobs';
import { useEngineChoices } from '../controls/use-engine-order';

/** A menu option's label and its filter value. */
type MenuOption<Value> = readonly [label: string, value: Value | undefined];

const KIND_OPTIONS: MenuOption<DiffFilter['kind']>[] = [
  ['All errors', undefined],
  ['Substitutions', 'substitution'],
  ['Deletions', 'deletion'],
  ['Insertions', 'insertion'],
  ...ERROR_KIND_IDS.map((id) => [ERROR_KINDS[id].label, id] as const),
  ['Forgiven differences', 'forgiven'],
];

const CRITICAL_OPTIONS: MenuOption<DiffFilter['critical']>[] = [
  ['Critical or not', undefined],
  ['Any critical error', true],
  ...CRITICAL_KIND_IDS.map((id) => [CRITICAL_KINDS[id].pluralLabel, id] as const),
];

interface FilterMenuProps<Value> {
  label: string;
  value: Value | undefined;
  options: MenuOption<Value>[];
  /** Hides the menu while it selects everything. */
  isCollapsed: boolean;
  onChange: (value: Value | undefined) => void;
}

/** A `value` selected in another recording stays in the options. Renders nothing with fewer than 2 options. */
function FilterMenu<Value>({ label, value, options, isCollapsed, onChange }: FilterMenuProps<Value>): ReactNode {
  const allOptions = options.some((option) => option[1] === value)
    ? options
    : [...options, [String(value), value] as const];
  if (allOptions.length < 2 || (isCollapsed && value === undefined)) return null;
  const choices = allOptions.map(([text], index): SelectOption<string> => ({ value: String(index), label: text }));
  const selectedIndex = String(allOptions.findIndex((option) => option[1] === value));
  return (
    <Select
      label={label}
      value={selectedIndex}
      choices={choices}
      onChange={(index) => onChange(allOptions[Number(index)]![1])}
    />
  );
}

function toMenuOptions(names: readonly string[]): MenuOption<string>[] {
  return names.map((name) => [name, name]);
}

/** While `isCollapsed`, only the filters in use are shown. */
export function DiffFilters({ diff, isCollapsed }: { diff: PairDiff; isCollapsed: boolean }): ReactNode {
  const { plan, recording, engine, names, outline } = diff;
  const filter = useDiffOptions((options) => options.filter);
  const hasKeywordList = hasKeywords(plan.settings);
  const keywordsJob = useJob(
    useMemo(
      () =>
        hasKeywordList ? (runner: Runner) => runner.inspect(listDiffKeywordsJob, plan, recording, { engine }) : null,
      [hasKeywordList, plan, recording, engine],
    ),
  );
  const engineChoices = useEngineChoices(plan.engines);
  const engineLabel = engineChoices.find(({ value }) => value === names.engine)?.label;
  const otherEngines = engineChoices.filter(({ value }) => value !== names.engine);
  return (
    <div className={joinClassNames('row', styles.filters)}>
      <FilterMenu<DiffFilter['kind']>
        label="Kind"
        value={filter.kind}
        options={
          outline.hypothesisSpeakers.length > 0 || filter.kind === 'wrongSpeaker'
            ? [...KIND_OPTIONS, ['Wrong speaker', 'wrongSpeaker']]
            : KIND_OPTIONS
        }
        isCollapsed={isCollapsed}
        onChange={(kind) => changeDiffFilter({ kind })}
      />
      <FilterMenu<DiffFilter['critical']>
        label="Critical"
        value={filter.critical}
        options={CRITICAL_OPTIONS}
        isCollapsed={isCollapsed}
        onChange={(critical) => changeDiffFilter({ critical })}
      />
      <FilterMenu
        label="Speaker"
        value={filter.speaker}
        options={[['Anyone', undefined], ...toMenuOptions(outline.speakers)]}
        isCollapsed={isCollapsed}
        onChange={(speaker) => changeDiffFilter({ speaker })}
      />
      <FilterMenu
        label="Given to"
        value={filter.hypothesisSpeaker}
        options={[['Anyone', undefined], ...toMenuOptions(outline.hypothesisSpeakers)]}
        isCollapsed={isCollapsed}
        onChange={(hypothesisSpeaker) => changeDiffFilter({ hypothesisSpeaker })}
      />
      <FilterMenu<string | true>
        label="Keyword"
        value={filter.keyword}
        options={[
          ['Any word', undefined],
          ...(hasKeywordList ? [['Any keyword', true] as const, ...toMenuOptions(keywordsJob.data ?? [])] : []),
        ]}
        isCollapsed={isCollapsed}
        onChange={(keyword) => changeDiffFilter({ keyword })}
      />
      <FilterMenu
        label="Compare"
        value={filter.rightEngine === names.engine ? undefined : filter.rightEngine}
        options={[
          ['With no other engine', undefined],
          ...otherEngines.map(({ value, label }) => [`${label} right, ${engineLabel} wrong`, value] as const),
        ]}
        isCollapsed={isCollapsed}
        onChange={(rightEngine) => changeDiffFilter({ rightEngine })}
      />
      {isNarrowingFilter(filter) && (
        <Button variant="link" onClick={clearDiffFilter}>
          Clear filters
        </Button>
      )}
    </div>
  );
}
