import * as v from 'valibot';
import { DIAGNOSTIC_SEVERITIES, type Diagnostic } from '../model/diagnostic';
import type { TierSummary } from '../model/read-options';
import { reviewSchema } from '../model/review';
import { scorecardSchema, vendorSchema } from '../model/scorecard';
import type { Engine, Recording, ScoringRegion, Study, Transcript, WordlessSegment } from '../model/study';
import { unpackTranscript, type PackedSpan } from './packed-transcript';
import {
  COLUMN_ROLES,
  type FileImportOptions,
  type FileReport,
  type ImportState,
  type UnpairedTranscript,
  type MetadataRow,
} from '../model/import-state';

/** A schema drops the fields that it does not name, so one that is added to the model must be added here. */
type SchemaFields<Model> = Record<keyof Model, v.GenericSchema>;

const isTime = (time: unknown): boolean => time === undefined || time === null || typeof time === 'number';

// One check for the whole list, since a study may have millions of spans.
function isSpan(span: unknown): boolean {
  if (!Array.isArray(span)) return false;
  const [start, end, startTime, endTime, speaker, channel, entityTags = ''] = span as unknown[];
  return (
    Number.isInteger(start) &&
    Number.isInteger(end) &&
    isTime(startTime) &&
    isTime(endTime) &&
    typeof (speaker ?? '') === 'string' &&
    typeof (channel ?? '') === 'string' &&
    typeof entityTags === 'string'
  );
}

const offsetSchema = v.pipe(v.number(), v.integer());

const intervalEntries = { startTime: v.number(), endTime: v.number(), channel: v.optional(v.string()) };

const transcriptSchema = v.pipe(
  v.object({
    text: v.string(),
    spans: v.optional(v.custom<PackedSpan[]>((spans) => Array.isArray(spans) && spans.every(isSpan))),
    wordlessSegments: v.optional(
      v.array(v.object({ ...intervalEntries, speaker: v.string() } satisfies SchemaFields<WordlessSegment>)),
    ),
    regions: v.optional(
      v.array(v.object({ ...intervalEntries, isScored: v.boolean() } satisfies SchemaFields<ScoringRegion>)),
    ),
    alternations: v.optional(
      v.array(
        v.object({
          start: offsetSchema,
          end: offsetSchema,
          alternatives: v.array(v.string()),
          isOptionalWord: v.optional(v.boolean()),
        }),
      ),
    ),
    source: v.optional(v.object({ file: v.string(), format: v.string() })),
    sourceKey: v.optional(v.string()),
  } satisfies SchemaFields<Transcript>),
  v.transform(unpackTranscript),
);

const recordingSchema = v.object({
  id: v.string(),
  // `v.record` would drop a column named "constructor".
  metadata: v.custom<Recording['metadata']>(
    (columns) =>
      typeof columns === 'object' &&
      columns !== null &&
      Object.values(columns).every((cell) => typeof cell === 'string'),
  ),
  reference: transcriptSchema,
  hypotheses: v.array(v.nullable(transcriptSchema)),
} satisfies SchemaFields<Recording>);

const diagnosticSchema = v.object({
  code: v.string(),
  severity: v.picklist(DIAGNOSTIC_SEVERITIES),
  message: v.string(),
  excerpt: v.optional(v.string()),
} satisfies SchemaFields<Diagnostic>);

const roleSchema = v.nullable(v.string());
const columnRoleSchema = v.picklist(COLUMN_ROLES);

const fileReportSchema = v.object({
  path: v.string(),
  status: v.picklist(['read', 'ignored', 'encoding', 'unreadable']),
  format: v.optional(v.string()),
  notes: v.array(diagnosticSchema),
  tiers: v.optional(
    v.array(
      v.object({ name: v.string(), sample: v.string(), isSelected: v.boolean() } satisfies SchemaFields<TierSummary>),
    ),
  ),
  textFields: v.optional(v.array(v.object({ path: v.string(), sample: v.string() }))),
  columns: v.optional(v.array(v.object({ name: v.string(), role: columnRoleSchema, sample: v.string() }))),
  options: v.optional(
    v.object({
      encoding: v.optional(v.string()),
      tiers: v.optional(v.array(v.string())),
      textFields: v.optional(v.array(v.string())),
      plain: v.optional(v.boolean()),
      keepLabels: v.optional(v.boolean()),
      columns: v.optional(v.array(columnRoleSchema)),
      role: v.optional(roleSchema),
      recording: v.optional(v.string()),
      mergedPath: v.optional(v.string()),
    } satisfies SchemaFields<FileImportOptions>),
  ),
  sourceFile: v.optional(v.object({ path: v.string(), checksum: v.string() })),
  removedKeys: v.optional(v.array(v.string())),
  metadataRows: v.optional(
    v.array(
      v.object({
        id: v.string(),
        recordingId: v.optional(v.string()),
        metadata: recordingSchema.entries.metadata,
      } satisfies SchemaFields<MetadataRow>),
    ),
  ),
} satisfies SchemaFields<FileReport>);

const importStateSchema = v.object({
  files: v.array(fileReportSchema),
  unpairedTranscripts: v.array(
    v.object({
      id: v.string(),
      role: roleSchema,
      transcript: transcriptSchema,
      metadata: v.optional(recordingSchema.entries.metadata),
    } satisfies SchemaFields<UnpairedTranscript>),
  ),
} satisfies SchemaFields<ImportState>);

/** Parses the `study` field of a study file. */
export const studySchema = v.object({
  name: v.string(),
  engines: v.array(
    v.object({
      name: v.string(),
      shortName: v.optional(v.string()),
      vendor: v.optional(vendorSchema),
      isReference: v.optional(v.boolean()),
    } satisfies SchemaFields<Engine>),
  ),
  recordings: v.array(recordingSchema),
  warnings: v.array(diagnosticSchema),
  invented: v.optional(v.boolean()),
  review: v.optional(reviewSchema),
  scorecard: v.optional(scorecardSchema),
  importState: v.optional(importStateSchema),
} satisfies SchemaFields<Study>);
