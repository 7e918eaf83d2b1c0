import { useEffect, useState } from 'react';
import type { TaskRunner } from '../../core/analysis/effects/rule-evaluation';
import { createThoroughSample } from '../../core/analysis/effects/sample';
import { getErrorMessage } from '../../core/utils/input-error';
import type { Plan } from '../../core/comparison/plan';
import type { Runner } from '../../core/comparison/runner';
import type { RuleId } from '../../core/model/rule-ids';
import { getCompleteScores, useResults } from '../../state/results';
import { runRequest } from '../../state/runner';
import { createSerialRunner } from '../../state/serial-runner';

/** Debounces typing and toggling, during which evaluations would only be discarded. */
const DEBOUNCE_MILLISECONDS = 200;

/** Returns the current plan once all of its scores are computed, else null. */
export function useScoredPlan(): Plan | null {
  return useResults((results) => getCompleteScores(results)?.plan ?? null);
}

export interface RuleEvaluationState<Data> {
  /** The latest result, which belongs to an earlier plan while `isStale`. */
  data: Data | undefined;
  isStale: boolean;
  isFinished: boolean;
  error: string | null;
  retry: () => void;
}

/** Scores the study under other settings after foreground scoring finishes. A new `evaluate` restarts it. */
export function useRuleEvaluation<Data>(
  evaluate: (runner: TaskRunner, plan: Plan) => AsyncGenerator<Data>,
): RuleEvaluationState<Data> {
  const plan = useScoredPlan();
  const [attempt, setAttempt] = useState(0);
  const [latest, setLatest] = useState<{ plan?: Plan; data?: Data; isFinished?: boolean; error?: string }>({});

  useEffect(() => {
    if (!plan) return undefined;
    const abortController = new AbortController();
    const runEvaluation = async (): Promise<void> => {
      let data: Data | undefined;
      try {
        for await (data of evaluate(createSerialRunner(abortController.signal), plan)) {
          abortController.signal.throwIfAborted();
          setLatest({ plan, data });
        }
        setLatest({ plan, data, isFinished: true });
      } catch (error) {
        if (!abortController.signal.aborted) setLatest({ plan, error: getErrorMessage(error) });
      }
    };
    const timer = setTimeout(() => void runEvaluation(), DEBOUNCE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      abortController.abort();
    };
  }, [plan, evaluate, attempt]);

  const isStale = latest.plan !== plan;
  return {
    data: latest.data,
    isStale,
    isFinished: !isStale && latest.isFinished === true,
    error: isStale ? null : (latest.error ?? null),
    retry() {
      setLatest({});
      setAttempt(attempt + 1);
    },
  };
}

/** Scores the thorough sample with `ruleId` toggled, ahead of background jobs, so that toggling it is a cache hit. */
export function useTogglePrefetch(ruleId: RuleId | null): void {
  const plan = useScoredPlan();
  useEffect(() => {
    if (!plan || ruleId === null) return undefined;
    const abortController = new AbortController();
    const prefetchToggle = async (runner: Runner): Promise<unknown> => {
      const { evaluateToggledRule } = await import('../../core/analysis/effects/rule-effects');
      return evaluateToggledRule(runner, plan, createThoroughSample(plan), ruleId);
    };
    const options = { signal: abortController.signal, completesStartedTasks: true };
    // Scoring reports the same failure if the user toggles the rule.
    runRequest(prefetchToggle, options).catch(() => {});
    return () => abortController.abort();
  }, [plan, ruleId]);
}
