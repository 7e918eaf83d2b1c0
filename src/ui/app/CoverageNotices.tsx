import type { ReactNode } from 'react';
import { getCorrectionWarnings } from '../../core/comparison/annotations';
import { describeIncomparableSets, type IncomparableSets } from '../../core/comparison/comparable-engines';
import { TEST_SET_COLUMN } from '../../core/model/test-sets';
import type { Plan } from '../../core/comparison/plan';
import { describeSparseEngine } from '../../core/comparison/sparse-engines';
import { formatQuantity, formatList } from '../../core/utils/format';
import { excludeEngine } from '../../state/exclusions';
import { changeSettings } from '../../state/workspace';
import { Button } from '../controls/Button';
import { Callout } from '../controls/Callout';
import { REFERENCES_ONLY_NOTE, scoresOnlyReferences } from '../../core/analysis/references/compare-references';
import { ResetSegmentationButton } from './ResetSegmentationButton';

const MAX_LISTED_NAMES = 6;

function MissingNotice({ plan: { coverage, settings } }: { plan: Plan }): ReactNode {
  const excludesMissing = settings.missing === 'leaveOut';
  return (
    <Callout
      tone="warning"
      actions={
        <Button
          onClick={() =>
            changeSettings('changing how missing transcripts count', {
              missing: excludesMissing ? 'countAsDeleted' : 'leaveOut',
            })
          }
        >
          {excludesMissing ? 'Count them as deleted' : 'Leave them out'}
        </Button>
      }
    >
      <strong>
        {excludesMissing
          ? 'Recordings with a missing transcript are left out for every engine.'
          : 'Missing transcripts count as all deleted.'}
      </strong>
      {coverage.missing.map(({ engine, recordings }) => (
        <p key={engine}>
          <bdi>{engine}</bdi> has none for {formatQuantity(recordings.length, 'recording')}:{' '}
          <bdi>{formatList(recordings, MAX_LISTED_NAMES)}</bdi>.{' '}
          <Button variant="link" onClick={() => excludeEngine(engine)}>
            Set {engine} aside
          </Button>
        </p>
      ))}
    </Callout>
  );
}

function summarizeIncomparableSets({ engines, testSets }: IncomparableSets): string {
  const setText = testSets.length > 0 ? ` and ${formatQuantity(testSets.length, 'test set')}` : '';
  return `Not scored: ${formatQuantity(engines.length, 'engine')}${setText}.`;
}

/** Lists everything excluded from the scores in every view, with a control to include it again. */
export default function CoverageNotices({ plan }: { plan: Plan }): ReactNode {
  const { missing, sparseEngines, excludedEngines, excludedRecordings, filteredOut, incomparable } = plan.coverage;
  const filterDescriptions = plan.settings.filters.map(
    ({ column, values }) =>
      `${column} is ${values.slice(0, MAX_LISTED_NAMES).join(' or ') || 'blank'}${values.length > MAX_LISTED_NAMES ? '…' : ''}`,
  );
  return (
    <>
      {missing.length > 0 && <MissingNotice plan={plan} />}
      {sparseEngines.length > 0 && (
        <Callout
          tone="warning"
          actions={
            <Button
              onClick={() => changeSettings('changing how missing transcripts count', { missing: 'countAsDeleted' })}
            >
              Count missing transcripts as deleted
            </Button>
          }
        >
          {sparseEngines.map((sparseEngine) => (
            <p key={sparseEngine.engine}>{describeSparseEngine(sparseEngine)}</p>
          ))}
        </Callout>
      )}
      {incomparable && (
        <Callout
          tone="warning"
          summary={summarizeIncomparableSets(incomparable)}
          actions={incomparable.testSets.slice(0, MAX_LISTED_NAMES).map((name) => (
            <Button
              key={name}
              onClick={() => changeSettings('filtering', { filters: [{ column: TEST_SET_COLUMN, values: [name] }] })}
            >
              <span>
                Score <bdi>{name}</bdi>
              </span>
            </Button>
          ))}
        >
          {describeIncomparableSets(incomparable)}
        </Callout>
      )}
      {plan.settings.segmentation !== 'given' && (
        <Callout actions={<ResetSegmentationButton />}>
          {plan.settings.segmentation === 'joined'
            ? 'Rows are joined before they are aligned.'
            : 'Each line is aligned alone.'}
        </Callout>
      )}
      {getCorrectionWarnings(plan.study).map(({ code, message }) => (
        <Callout key={code}>{message}</Callout>
      ))}
      {scoresOnlyReferences(plan) && <Callout>{REFERENCES_ONLY_NOTE}</Callout>}
      {plan.warnings
        .filter(({ code }) => code === 'overlap-limit')
        .map(({ code, message }) => (
          <Callout key={code} tone="warning">
            {message}
          </Callout>
        ))}
      {excludedEngines.length > 0 && (
        <Callout
          actions={
            <Button onClick={() => changeSettings('bringing engines back', { excludedEngines: [] })}>Bring back</Button>
          }
        >
          Set aside: <bdi>{formatList(excludedEngines)}</bdi>.
        </Callout>
      )}
      {excludedRecordings.length > 0 && (
        <Callout
          actions={
            <Button onClick={() => changeSettings('including recordings', { excludedRecordings: [] })}>
              Include again
            </Button>
          }
        >
          {formatQuantity(excludedRecordings.length, 'recording')} excluded:{' '}
          <bdi>{formatList(excludedRecordings, MAX_LISTED_NAMES)}</bdi>.
        </Callout>
      )}
      {filteredOut.length > 0 && (
        <Callout
          actions={
            <Button onClick={() => changeSettings('clearing the filter', { filters: [] })}>Clear the filter</Button>
          }
        >
          Only recordings where <bdi>{formatList(filterDescriptions)}</bdi> are scored;{' '}
          {formatQuantity(filteredOut.length, 'other')} left out.
        </Callout>
      )}
    </>
  );
}
