import { rankLabelResults } from '../../analysis/labels/label-results';
import { getFinalLabels, getLabeling } from '../../review/labeling/judgments';
import type { Study } from '../../model/study';
import type { ExportContext } from '../export-context';
import { createExportColumns, type ExportTable } from './table';

/** A row for each engine and label. */
export function createLabelTable({ study, scores }: Pick<ExportContext, 'study' | 'scores'>): ExportTable {
  const labeling = getLabeling(study);
  return {
    title: 'Labels',
    columns: [
      ...createExportColumns('text', { engine: 'Engine', label: 'Label', harmless: 'Harmless' }),
      ...createExportColumns('amount', { sampled: 'Sampled', estimatedErrors: 'Estimated errors' }),
      ...createExportColumns('rate', {
        share: 'Share',
        shareLow: 'Share, low',
        shareHigh: 'Share, high',
        wer: 'WER',
        werWithoutHarmless: 'WER without harmless',
        werWithoutHarmlessLow: 'WER without harmless, low',
        werWithoutHarmlessHigh: 'WER without harmless, high',
      }),
    ],
    rows: rankLabelResults(labeling, scores).flatMap(({ name, errorCount, errorRate, shares, harmfulErrorRate }) =>
      shares.map(({ sampleCount, value, low, high }, index) => {
        const label = labeling.scheme.labels[index]!;
        const rates = [errorRate, harmfulErrorRate.value, harmfulErrorRate.low, harmfulErrorRate.high];
        return [
          name,
          label.name,
          label.isHarmless ? 'yes' : 'no',
          sampleCount,
          value * errorCount,
          value,
          low,
          high,
          ...rates,
        ];
      }),
    ),
  };
}

/** A row for each sampled error, with every reviewer's label and severity. */
export function createSampleTable({ study }: { study: Study }): ExportTable {
  const labeling = getLabeling(study);
  const { sample, reviewers } = labeling;
  return {
    title: 'Sample',
    columns: [
      ...createExportColumns('text', {
        recording: 'Recording',
        engine: 'Engine',
        before: 'Before',
        reference: 'Reference',
        hypothesis: 'Hypothesis',
        after: 'After',
        label: 'Label',
      }),
      ...reviewers.flatMap(({ name }) =>
        createExportColumns('text', { [`label ${name}`]: `Label: ${name}`, [`severity ${name}`]: `Severity: ${name}` }),
      ),
    ],
    rows: (sample?.items ?? []).map(({ recording, stratum, before, referenceText, hypothesisText, after }, index) => {
      const finalLabels = new Set(getFinalLabels(labeling, index));
      return [
        recording,
        sample!.engines[sample!.strata[stratum]!.engine]!.name,
        before,
        referenceText,
        hypothesisText,
        after,
        finalLabels.size === 1 ? [...finalLabels][0]! : null,
        ...reviewers.flatMap(({ judgments }) => [judgments[index]?.label ?? null, judgments[index]?.severity ?? null]),
      ];
    }),
  };
}
