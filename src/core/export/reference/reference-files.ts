import type { Plan } from '../../comparison/plan';
import type { Runner } from '../../comparison/runner';
import { getLineSource } from '../../comparison/segmentation/lines';
import type { Study } from '../../model/study';
import { getPlannedAnnotations } from '../../review/plan-annotations';
import { createNameDeduplicator, toFileStem } from '../file-names';
import { getTimedReferencesJob } from '../jobs';
import { formatSrt, formatTimedText, formatWebVtt, hasTimes } from './cue-formats';
import { createErrorLabeler } from './error-labels';
import { mergeSplitSegments, type ReferenceSegment } from './segments';
import { formatElan, formatTextGrid, type Tier } from './tier-formats';

/** A recording's current reference, and a tier of errors for each engine. */
export interface ExportedReference {
  id: string;
  isCorrected: boolean;
  segments: ReferenceSegment[];
  errorTiers: Tier[];
}

type ReferenceFormat = { name: string; extension: string } & (
  | { formatTiers: (tiers: Tier[]) => string }
  | { formatSegments: (segments: ReferenceSegment[]) => string }
);

export const REFERENCE_FORMATS = {
  textgrid: { name: 'Praat TextGrid', extension: 'TextGrid', formatTiers: formatTextGrid },
  elan: { name: 'ELAN', extension: 'eaf', formatTiers: formatElan },
  vtt: { name: 'WebVTT', extension: 'vtt', formatSegments: formatWebVtt },
  srt: { name: 'SRT', extension: 'srt', formatSegments: formatSrt },
  text: { name: 'Text', extension: 'txt', formatSegments: formatTimedText },
} satisfies Record<string, ReferenceFormat>;

export type ReferenceFormatId = keyof typeof REFERENCE_FORMATS;

/** Returns the plan's references, with the lines of one recording rejoined. */
export async function collectReferences(runner: Runner, plan: Plan, study: Study): Promise<ExportedReference[]> {
  const timedReferences = await runner.analyze(getTimedReferencesJob, plan, null);
  const labelErrors = createErrorLabeler(study, plan);
  const indexesById = Map.groupBy(
    plan.recordings.keys(),
    (index) => getLineSource(plan.recordings[index]!, 'reference')?.recordingId ?? plan.recordings[index]!.id,
  );
  return Array.from(indexesById, ([id, indexes]) => ({
    id,
    isCorrected: indexes.some((index) => getPlannedAnnotations(study, plan, index, 'reference').corrections.length > 0),
    segments: mergeSplitSegments(indexes.flatMap((index) => timedReferences[index]!.segments)),
    errorTiers: plan.engines.map(({ name }, engine) => ({
      name: `Errors: ${name}`,
      joiner: ' | ',
      labels: indexes.flatMap((index) => labelErrors(index, engine, timedReferences[index]!.errors[engine]!)),
    })),
  }));
}

export function canExportReference({ segments }: ExportedReference, formatId: ReferenceFormatId): boolean {
  return formatId === 'text' || (segments.length > 0 && hasTimes(segments));
}

function getSpeakerTiers(segments: ReferenceSegment[]): Tier[] {
  return Array.from(
    Map.groupBy(segments, ({ speaker }) => speaker),
    ([speaker, labels]) => ({ name: speaker ?? 'transcript', speaker, labels, joiner: ' ' }),
  );
}

/** Returns a file for each of `references` that the format can hold. Only tier formats have the error tiers. */
export function createReferenceFiles(
  references: ExportedReference[],
  formatId: ReferenceFormatId,
  includesErrors: boolean,
): { name: string; text: string }[] {
  const format: ReferenceFormat = REFERENCE_FORMATS[formatId];
  const getUniqueName = createNameDeduplicator();
  return references
    .filter((reference) => canExportReference(reference, formatId))
    .map(({ id, segments, errorTiers }) => ({
      name: `${getUniqueName(toFileStem(id))}.${format.extension}`,
      text:
        'formatTiers' in format
          ? format.formatTiers([...getSpeakerTiers(segments), ...(includesErrors ? errorTiers : [])])
          : format.formatSegments(segments),
    }));
}
