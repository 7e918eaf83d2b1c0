import type { Plan } from '../../comparison/plan';
import type { SampleItem } from '../../model/labeling';
import type { Study } from '../../model/study';
import { getFinalLabels, getLabeling } from '../../review/labeling/judgments';
import { getPlannedAnnotations } from '../../review/plan-annotations';
import { rangesOverlap } from '../../review/splice';
import type { TimedText } from './segments';
import type { TimedError } from './timed-reference';

/** Corrections shift reference offsets, so those only choose among errors at the item's hypothesis offset. */
function findItemError(item: SampleItem, errors: TimedError[], referenceText: string): TimedError | undefined {
  const candidates = errors.filter(
    ({ reference, hypothesis }) =>
      hypothesis.start === item.hypothesisOffset &&
      hypothesis.start < hypothesis.end === Boolean(item.hypothesisText) &&
      (item.hypothesisText || referenceText.slice(reference.start, reference.end) === item.referenceText),
  );
  return candidates.find(({ reference }) => reference.start === item.referenceOffset) ?? candidates[0];
}

/** Returns a function that appends each error's sample labels, tags and comments to its text, in brackets. */
export function createErrorLabeler(
  study: Study,
  plan: Plan,
): (recording: number, engine: number, errors: TimedError[]) => TimedText[] {
  const labeling = getLabeling(study);
  const { sample } = labeling;
  const itemsByRecording = Map.groupBy(sample?.items.entries() ?? [], ([, item]) => item.recording);

  return (recording, engine, errors) => {
    const { id, reference } = plan.recordings[recording]!;
    const { name } = plan.engines[engine]!;
    const sampleLabels = new Map<TimedError | undefined, string[]>();
    for (const [index, item] of itemsByRecording.get(id) ?? [])
      if (sample!.engines[sample!.strata[item.stratum]!.engine]!.name === name)
        sampleLabels.set(findItemError(item, errors, reference.text), getFinalLabels(labeling, index));
    const notes = (['reference', 'hypothesis'] as const).flatMap((side) =>
      getPlannedAnnotations(study, plan, recording, side === 'reference' ? side : engine)
        .notes.filter((note) => note.engine === name)
        .map((note) => ({ ...note, side })),
    );
    return errors.map((error) => {
      const noteTexts = notes
        .filter(({ range, side }) => rangesOverlap(range, error[side]))
        .flatMap(({ tags, comment }) => [...tags, comment]);
      const labels = [...new Set([...(sampleLabels.get(error) ?? []), ...noteTexts])].filter(Boolean);
      const { startTime, endTime, text } = error;
      return { startTime, endTime, text: labels.length > 0 ? `${text} [${labels.join('; ')}]` : text };
    });
  };
}
