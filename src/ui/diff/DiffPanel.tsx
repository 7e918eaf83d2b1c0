import { ListX } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { findRowOfStep, findAdjacentStep } from '../../core/analysis/diff/locate';
import type { Scores } from '../../core/metrics/scores';
import type { Runner } from '../../core/comparison/runner';
import { getAudioRecordingId } from '../../state/audio';
import { useRoute } from '../../state/route';
import { useJob } from '../../state/use-job';
import { Button } from '../controls/Button';
import { joinClassNames } from '../controls/class-names';
import { EmptyState } from '../controls/EmptyState';
import { RetryableError } from '../controls/job-status';
import { useShortcuts } from '../controls/use-shortcuts';
import { AudioPanel } from './AudioPanel';
import { copyWordLink } from './copy-word-link';
import { DensityStrip } from './DensityStrip';
import { DiffFrame, type DiffFrameHandle } from './DiffFrame';
import { InspectorHints, WordInspector, describeWordOutcome } from './WordInspector';
import inspectorStyles from './inspector.module.css';
import { MetricFindings, useMetricFindings } from './MetricFindings';
import { NextRecordings } from './NextRecordings';
import { PlaybackBar } from './PlaybackBar';
import { clearDiffFilter, isNarrowingFilter, useDiffOptions } from './options';
import { DiffOverlayContext, type DiffOverlay } from './DiffSpans';
import { findStepAtLocation } from './viewport';
import { setDiffLocation, selectStep } from './selection';
import { DiffToolbar } from './DiffToolbar';
import type { PairDiff } from './use-diff';
import { useDeferredKeys } from './use-deferred-keys';
import { useAudioPlayer } from './use-player';
import { useInlineAnnotations } from './use-inline-annotations';
import { getNavigationStartStep, useErrorNavigation, type NavigationDirection } from './use-error-navigation';
import styles from './view.module.css';
import { searchDiffJob, describeDiffWordJob } from '../../core/analysis/diff/jobs';

/** The density strip is omitted for short diffs, which fit on screen. */
const DENSITY_STRIP_ROW_THRESHOLD = 6;

function NoRows({ diff: { outline, filter } }: { diff: PairDiff }): ReactNode {
  if (outline.operations.length === 0)
    return (
      <EmptyState icon={ListX} title="No words">
        Neither text of this recording has a word to score.
      </EmptyState>
    );
  return (
    <EmptyState
      icon={ListX}
      title={isNarrowingFilter(filter) ? 'Nothing here passes the filters' : 'No errors in this recording'}
      actions={<Button onClick={clearDiffFilter}>Show all rows</Button>}
    >
      Press <kbd>n</kbd> to look in the next recordings.
    </EmptyState>
  );
}

/**
 * Returns the selected step. A partial location from another view is completed, so that it survives a change of rules.
 */
function useSelectedStep(diff: PairDiff, isCurrent: boolean): number | undefined {
  const route = useRoute();
  const selectedStep = useMemo(() => findStepAtLocation(diff, route), [diff, route]);
  const isLocationIncomplete = isCurrent && (route.step === undefined || route.offset === undefined);
  useEffect(() => {
    if (isLocationIncomplete && selectedStep !== undefined) selectStep(diff, selectedStep);
  }, [isLocationIncomplete, diff, selectedStep, route]);

  // A filter from an earlier visit must not hide the requested word.
  const revealSelection = useEffectEvent(() => {
    if (selectedStep !== undefined && !diff.rows.includes(findRowOfStep(diff.outline, selectedStep))) clearDiffFilter();
  });
  useEffect(() => revealSelection(), []);
  return selectedStep;
}

/** The diff of one pair with its controls. `isCurrent` is false while a newer diff is being computed. */
export function DiffPanel({
  scores,
  diff,
  isCurrent,
}: {
  scores: Scores;
  diff: PairDiff;
  isCurrent: boolean;
}): ReactNode {
  const { plan, recording, engine, filter, outline } = diff;
  const frameRef = useRef<DiffFrameHandle>(null);
  const selectedStep = useSelectedStep(diff, isCurrent);
  const navigateErrors = useErrorNavigation(scores, diff);
  const player = useAudioPlayer(getAudioRecordingId(plan.recordings[recording]!));
  const annotations = useInlineAnnotations(diff);
  const query = useDiffOptions((options) => options.query.trim());

  const searchJob = useJob(
    useMemo(
      () =>
        query ? (runner: Runner) => runner.inspect(searchDiffJob, plan, recording, { engine, filter, query }) : null,
      [plan, recording, engine, filter, query],
    ),
  );
  const searchResult = query && !searchJob.pending ? searchJob.data : undefined;

  const inspectionJob = useJob(
    useMemo(() => {
      if (selectedStep === undefined) return null;
      const request = { engine: diff.engine, step: selectedStep };
      return async (runner: Runner) => ({
        diff,
        word: await runner.inspect(describeDiffWordJob, diff.plan, diff.recording, request),
      });
    }, [diff, selectedStep]),
  );
  const inspection = selectedStep === undefined ? undefined : inspectionJob.data;

  const findings = useMetricFindings(scores, diff);
  const findingSteps = findings?.list?.steps;
  const findingLabel = inspection && findingSteps?.has(selectedStep!) ? findings!.list!.title : undefined;

  const stops = isNarrowingFilter(filter) ? diff.targetSteps : undefined;
  const play = player.file && player.play;
  const overlay = useMemo(
    (): DiffOverlay => ({ searchResult, annotations, findingSteps, stops, play }),
    [searchResult, annotations, findingSteps, stops, play],
  );

  function selectAdjacentRow(direction: NavigationDirection): void {
    const startStep = getNavigationStartStep(diff, direction);
    const row = Number.isInteger(startStep)
      ? findRowOfStep(outline, startStep)
      : findRowOfStep(outline, startStep + 0.5) - 0.5;
    const nextRow = findAdjacentStep(diff.rows, row, direction);
    if (nextRow !== undefined) selectStep(diff, outline.rowSteps[nextRow]!);
  }

  function handleArrowKey(event: KeyboardEvent): void {
    if (!['ArrowLeft', 'ArrowRight'].includes(event.key) || event.altKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const selectedText = event.currentTarget.querySelector('[aria-current]')?.closest('[dir]');
    const textDirection = selectedText?.getAttribute('dir') ?? outline.directions.reference;
    const direction = (event.key === 'ArrowRight') === (textDirection === 'ltr') ? 1 : -1;
    const step = Math.floor(getNavigationStartStep(diff, direction) + direction);
    if (diff.rows.includes(findRowOfStep(outline, step))) selectStep(diff, step);
    else selectAdjacentRow(direction);
  }

  const isWordLoaded = isCurrent && !inspectionJob.pending;
  useShortcuts({
    ...(isCurrent && { j: () => selectAdjacentRow(1), k: () => selectAdjacentRow(-1) }),
    ...(isWordLoaded && {
      w: () => player.play(inspection?.word.time),
      y: () => inspection && void copyWordLink(diff, inspection.word.step),
      r: () => player.play(inspection?.word.rowTime),
    }),
    a: () => player.play(),
    Escape: () => setDiffLocation({}),
  });
  useDeferredKeys('npjk', !isCurrent);
  useDeferredKeys('=ctwry', !isWordLoaded);

  return (
    <div className={styles.layout}>
      <DiffToolbar
        diff={diff}
        selectedStep={selectedStep}
        matches={searchResult && { steps: searchResult.matches, query }}
        navigateErrors={isCurrent ? navigateErrors : undefined}
        focusText={() => frameRef.current?.focus()}
      >
        {diff.rows.length > 0 && outline.rowSteps.length > DENSITY_STRIP_ROW_THRESHOLD && (
          <DensityStrip
            diff={diff}
            matches={searchResult?.matches}
            onJump={(step) => frameRef.current?.scrollToStep(step)}
          />
        )}
      </DiffToolbar>
      <div className={styles.panes}>
        <div className={styles.textPane}>
          {findings && <MetricFindings {...findings} scores={scores} diff={diff} selectedStep={selectedStep} />}
          {diff.rows.length === 0 ? (
            <NoRows diff={diff} />
          ) : (
            <DiffOverlayContext value={overlay}>
              <DiffFrame
                ref={frameRef}
                diff={diff}
                selectedStep={selectedStep}
                onKeyDown={handleArrowKey}
                onSelectStep={(step, engineIndex) =>
                  engineIndex === engine
                    ? selectStep(diff, step)
                    : setDiffLocation({ ...diff.names, engine: plan.engines[engineIndex]!.name, step })
                }
              />
            </DiffOverlayContext>
          )}
          {!isNarrowingFilter(filter) && diff.layout !== 'interlinear' && <NextRecordings diff={diff} />}
          {player.file && (
            <PlaybackBar key={player.recordingId} diff={diff} player={player} selectedStep={selectedStep} />
          )}
        </div>
        <section
          aria-label="Selected word"
          className={joinClassNames(inspectorStyles.inspector, !inspection && inspectorStyles.empty)}
        >
          <div aria-busy={inspectionJob.pending} className={inspectorStyles.details}>
            {inspectionJob.error !== null && (
              <RetryableError message={inspectionJob.error} onRetry={inspectionJob.retry} />
            )}
            {inspection ? (
              <WordInspector {...inspection} findingLabel={findingLabel} player={player} isStale={!isWordLoaded} />
            ) : (
              <InspectorHints />
            )}
          </div>
          <AudioPanel plan={plan} hasTimes={outline.times !== undefined} player={player} />
        </section>
      </div>
      <p aria-live="polite" className="visually-hidden">
        {inspection && describeWordOutcome(inspection.word, findingLabel)}
      </p>
    </div>
  );
}
