import { useCallback, useMemo, type ReactNode } from 'react';
import { computeBreakdown, type Breakdown, type BreakdownBy } from '../../core/analysis/breakdown/breakdown';
import { createBreakdownBoxplot } from '../../core/analysis/breakdown/breakdown-boxplot';
import { getPrimaryMetrics } from '../../core/metrics/primary-metrics';
import type { Scores } from '../../core/metrics/scores';
import type { Runner } from '../../core/comparison/runner';
import { getMetadataColumns } from '../../core/model/study';
import { useJob } from '../../state/use-job';
import { ChartView } from '../charts/ChartView';
import { Callout } from '../controls/Callout';
import { SegmentedControl, Select } from '../controls/fields';
import { JobView } from '../controls/job-status';
import { Section } from '../controls/Section';
import { useMetricChoice } from '../overview/use-metric-choice';
import { BreakdownTable } from './BreakdownTable';
import { SegmentationSetting } from './SegmentationSetting';
import { useViewState } from '../../state/view-state';
import { useVisibleEngines } from '../overview/use-visible-engines';

const DIMENSION_LABELS = { sentence: 'Sentence', line: 'Line', speaker: 'Speaker', time: 'Time window' };
const TIME_WINDOW_LABELS = {
  30: '30 seconds',
  60: '1 minute',
  300: '5 minutes',
  600: '10 minutes',
  1800: '30 minutes',
};
const COLUMN_PREFIX = 'column ';

const MISSING_DATA_MESSAGES = {
  speaker:
    'The reference names no speakers. Use a format that has them, or open each turn with a label such as “Agent:” and keep the rule for speaker labels on.',
  time: 'No transcript has times. They come from subtitles, TextGrids, CTM or a vendor’s JSON, for the reference or for any engine.',
};

const toChoices = (labels: Record<string, string>): { value: string; label: string }[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

function Boxplots({ breakdown }: { breakdown: Breakdown }): ReactNode {
  const engineOrder = useVisibleEngines(breakdown);
  const chart = useMemo(() => createBreakdownBoxplot(breakdown, engineOrder), [breakdown, engineOrder]);
  return (
    <>
      <h3>{chart.title}</h3>
      <ChartView chart={chart} metricId={breakdown.metric.id} />
    </>
  );
}

function BreakdownResult({ breakdown, displayMode }: { breakdown: Breakdown; displayMode: string }): ReactNode {
  if (breakdown.lacksKeys)
    return <Callout>{MISSING_DATA_MESSAGES[breakdown.by.kind === 'time' ? 'time' : 'speaker']}</Callout>;
  if (displayMode !== 'table') return <Boxplots breakdown={breakdown} />;
  return (
    <>
      <BreakdownTable breakdown={breakdown} />
      <p className="small muted">
        {breakdown.plan.engines.length > 1 && 'The best of each row is in bold. '}
        Each figure opens the diff{breakdown.grouping && ' where the row has the most errors'}.
      </p>
    </>
  );
}

export function BreakdownPanel({ scores }: { scores: Scores }): ReactNode {
  const { recordings } = scores.plan;
  const [metric, metricControl] = useMetricChoice('breakdown.metric', scores, getPrimaryMetrics(scores.plan)[0]!);
  const [requestedDimension, setDimension] = useViewState('breakdown.by', '');
  const [seconds, setSeconds] = useViewState('breakdown.seconds', '300');
  const [displayMode, setDisplayMode] = useViewState('breakdown.display', 'table');
  const choices = useMemo(
    () => [
      ...getMetadataColumns(recordings).map((column) => ({ value: COLUMN_PREFIX + column, label: column })),
      ...toChoices(DIMENSION_LABELS),
    ],
    [recordings],
  );
  const dimension = choices.some(({ value }) => value === requestedDimension)
    ? requestedDimension
    : recordings.length > 1
      ? choices[0]!.value
      : 'sentence';
  const job = useJob(
    useCallback(
      (runner: Runner) => {
        const by: BreakdownBy = dimension.startsWith(COLUMN_PREFIX)
          ? { kind: 'column', column: dimension.slice(COLUMN_PREFIX.length) }
          : dimension === 'time'
            ? { kind: 'time', seconds: Number(seconds) }
            : { kind: dimension as 'sentence' | 'line' | 'speaker' };
        return computeBreakdown(runner, scores, { by, metric });
      },
      [scores, dimension, seconds, metric],
    ),
  );

  return (
    <>
      <Section
        title="Breakdown"
        controls={
          <>
            {metricControl}
            <Select label="By" value={dimension} choices={choices} onChange={setDimension} />
            {dimension === 'time' && (
              <Select
                hideLabel
                label="Length of a window"
                value={seconds}
                choices={toChoices(TIME_WINDOW_LABELS)}
                onChange={setSeconds}
              />
            )}
            <SegmentedControl
              label="Show as"
              value={displayMode}
              choices={toChoices({ table: 'Table', boxplots: 'Boxplots' })}
              onChange={setDisplayMode}
            />
          </>
        }
      >
        <JobView job={job} label="Attributing the errors">
          {(breakdown) => <BreakdownResult breakdown={breakdown} displayMode={displayMode} />}
        </JobView>
      </Section>
      <SegmentationSetting />
    </>
  );
}
