import type { IncrementalTask } from '../../core/import/incremental-task';
import { createTimeSlicer } from '../../core/utils/time-slicing';

/** Runs `steps` on the main thread, yielding to the event loop between time slices. */
export async function runTimeSliced<Result>(steps: IncrementalTask<Result>, signal?: AbortSignal): Promise<Result> {
  const yieldControl = createTimeSlicer(signal);
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await yieldControl();
  }
}
