import { drawErrorSample } from '../core/analysis/labels/draw-sample';
import { toFileStem } from '../core/export/file-names';
import { computeFingerprint } from '../core/export/fingerprint';
import { readRowsJob } from '../core/formats/jobs';
import type { Scores } from '../core/metrics/scores';
import type { Labeling, SampleDesign } from '../core/model/labeling';
import { checkLimit } from '../core/model/limits';
import type { Study } from '../core/model/study';
import { getLabeling, updateLabeling } from '../core/review/labeling/judgments';
import { revertAllCorrections } from '../core/review/labeling/proposed-corrections';
import { mergeReviewFile, parseReviewFile, serializeReviewFile } from '../core/review/labeling/review-file';
import { replaceSample } from '../core/review/labeling/samples';
import { parseSchemeRows, replaceLabels } from '../core/review/labeling/scheme';
import { formatQuantity } from '../core/utils/format';
import { getErrorMessage, InputError } from '../core/utils/input-error';
import { showNotice } from './notices';
import { runRequest } from './runner';
import { editWorkspace, useWorkspace, type EditOptions } from './workspace';

export const useLabeling = (): Labeling => useWorkspace(({ study }) => getLabeling(study));

export function editLabeling(label: string, update: (labeling: Labeling) => Labeling, options?: EditOptions): void {
  editWorkspace(label, ({ study }) => ({ study: updateLabeling(study, update) }), options);
}

/** Runs `action`, and shows its error as a notice that starts with `prefix`. */
export async function runLabelingAction(action: () => unknown, prefix: string = ''): Promise<void> {
  try {
    await action();
  } catch (error) {
    showNotice({ tone: 'error', topic: 'labeling', text: prefix + getErrorMessage(error) });
  }
}

/** Awaits `operation` on the current study. Throws if its transcripts change meanwhile, as when another is opened. */
async function runOnStudy<Result>(operation: (study: Study) => Promise<Result>): Promise<Result> {
  const { study } = useWorkspace.getState();
  const result = await operation(study);
  if (useWorkspace.getState().study.recordings !== study.recordings)
    throw new InputError('The study has changed. Try again.');
  return result;
}

export async function drawSample(scores: Scores, design: SampleDesign): Promise<void> {
  const sample = await runOnStudy(() => runRequest((runner) => drawErrorSample(runner, scores, design)));
  editLabeling('drawing a sample', (labeling) => replaceSample(labeling, sample), {
    announcement: `A sample of ${formatQuantity(sample.items.length, 'error')} was drawn.`,
  });
}

function computeReviewFingerprint(): Promise<string> {
  return runOnStudy((study) =>
    runRequest((runner) => computeFingerprint({ runner, study: revertAllCorrections(study) })),
  );
}

export async function createReviewFile(): Promise<{ name: string; content: string }> {
  const fingerprint = await computeReviewFingerprint();
  const { study } = useWorkspace.getState();
  const name = `${toFileStem(`${study.name}-${getLabeling(study).activeReviewer}`)}.review.json`;
  return { name, content: serializeReviewFile(study, fingerprint) };
}

export async function importReviewFile(file: File): Promise<void> {
  checkLimit('fileBytes', file.size);
  const review = parseReviewFile(await file.text());
  const fingerprint = await computeReviewFingerprint();
  const { study, addedCount, skippedCount } = mergeReviewFile(useWorkspace.getState().study, review, fingerprint);
  const { name } = review.reviewer;
  const skippedText =
    skippedCount > 0
      ? ` ${formatQuantity(skippedCount, 'label')} that ${name} has since changed stayed as before. To take them, remove ${name} and merge again.`
      : '';
  editWorkspace(`merging the review of ${name}`, () => ({ study }), {
    announcement: `Added ${formatQuantity(addedCount, 'label')} from ${name}.${skippedText}`,
  });
}

export async function importSchemeFile(file: File): Promise<void> {
  checkLimit('fileBytes', file.size);
  const bytes = await file.bytes();
  const rows = await runOnStudy(() => runRequest((runner) => runner.run(readRowsJob, { name: file.name, bytes })));
  const labels = parseSchemeRows(rows);
  editLabeling('importing a label scheme', (labeling) => replaceLabels(labeling, labels), {
    announcement: `Imported ${formatQuantity(labels.length, 'label')}.`,
  });
}
