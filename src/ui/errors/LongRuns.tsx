import { sum } from 'd3-array';
import { useCallback, type ReactNode } from 'react';
import { fetchExcerptPage, type ExcerptPage, type PageRequest } from '../../core/analysis/errors/concordance';
import type { ErrorExcerpt } from '../../core/analysis/errors/error-excerpts';
import { MIN_PASSAGE_LENGTH } from '../../core/model/critical-kinds';
import { selectTopItems } from '../../core/analysis/errors/top-k';
import { summarizeErrors } from '../../core/analysis/errors/error-summary';
import { getTokenUnit, isSpacedLanguage } from '../../core/languages/language';
import type { Plan } from '../../core/comparison/plan';
import type { Runner } from '../../core/comparison/runner';
import { formatQuantity } from '../../core/utils/format';
import { useJob } from '../../state/use-job';
import { JobView } from '../controls/job-status';
import { Section } from '../controls/Section';
import { findEngineIndex, useErrorsViewState } from './view-state';
import { EngineSelect } from './EngineSelect';
import { ExcerptEngines, PassageLines } from './ExcerptList';
import { FIRST_PAGE, VirtualExcerptList } from './VirtualExcerptList';

const RUN_TYPE_LABELS = { dropped: 'Dropped', invented: 'Inserted', repeated: 'Repeated' };

export function LongRuns({ plan }: { plan: Plan }): ReactNode {
  const engine = useErrorsViewState((viewState) => viewState.runsEngine);
  const job = useJob(
    useCallback(
      async (runner: Runner) => {
        const { runs } = await summarizeErrors(runner, plan);
        const engineIndex = findEngineIndex(plan, engine);
        const selectedRuns = engineIndex === undefined ? runs : [runs[engineIndex]!];
        const pointers = selectTopItems(selectedRuns.flatMap((listing) => listing.items));
        const fetchPage = (pageRunner: Runner, request: PageRequest): Promise<ExcerptPage> =>
          fetchExcerptPage(pageRunner, plan, 'runs', pointers, request);
        return {
          fetchPage,
          firstPage: await fetchPage(runner, FIRST_PAGE),
          count: sum(selectedRuns, (listing) => listing.count),
          totalLength: sum(selectedRuns, (listing) => listing.totalScore),
          hasRuns: runs.some((listing) => listing.count > 0),
        };
      },
      [plan, engine],
    ),
  );
  const [unit, minRunLength] = isSpacedLanguage(plan.language.tag)
    ? ['word', MIN_PASSAGE_LENGTH.spaced]
    : ['character', MIN_PASSAGE_LENGTH.unspaced];
  const renderHeading = (excerptPlan: Plan, excerpt: ErrorExcerpt): ReactNode => (
    <>
      <strong>{`${RUN_TYPE_LABELS[excerpt.run!.type]} ${formatQuantity(excerpt.run!.length, getTokenUnit(excerpt.language))}`}</strong>
      <ExcerptEngines plan={excerptPlan} excerpt={excerpt} />
    </>
  );
  const runDescription = `dropped, inserted or repeated ${formatQuantity(minRunLength, unit)} or more in a row`;

  return (
    <Section
      title="Dropped and invented passages"
      description={
        job.data?.count === 0
          ? `None: nowhere has ${job.data.hasRuns ? engine : 'an engine'} ${runDescription}.`
          : job.data
            ? `${formatQuantity(job.data.count, 'place')} where an engine ${runDescription}, ${formatQuantity(job.data.totalLength, unit)} in all. Longest first.`
            : `Places where an engine ${runDescription}.`
      }
      controls={
        job.data?.hasRuns && (
          <EngineSelect
            label="Passages of"
            plan={plan}
            value={engine}
            onChange={(runsEngine) => useErrorsViewState.setState({ runsEngine })}
          />
        )
      }
    >
      {job.data?.count !== 0 && (
        <JobView job={job} label="Looking for long runs of errors">
          {({ firstPage, fetchPage }) => (
            <VirtualExcerptList
              key={engine}
              label="Long runs"
              maxHeight={20}
              firstPage={firstPage}
              fetchPage={fetchPage}
            >
              {(excerptPage) => (
                <PassageLines
                  label="Long runs"
                  excerptPage={excerptPage}
                  renderHeading={(excerpt) => renderHeading(excerptPage.plan, excerpt)}
                />
              )}
            </VirtualExcerptList>
          )}
        </JobView>
      )}
    </Section>
  );
}
