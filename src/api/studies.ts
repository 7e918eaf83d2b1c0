import type { ExportContext, ExportOptions } from '../core/export/export-context';
import { EXPORT_FORMATS, findUnsupportedOption, generateExportBlocks } from '../core/export/registry';
import type { StudyResult } from '../core/export/result-types';
import { createStudyResult } from '../core/export/study-result';
import { formatList } from '../core/utils/format';
import { DEFAULT_APP_URL } from './default-address';
import { HearsayError, withErrorCode } from './errors';
import { EXPORT_REPORT_OPTIONS, SCORE_STUDY_OPTIONS } from './options';
import { runWithRunner } from './runners';
import { computeRequestedScores, createScorablePlan } from './scoring';
import { resolveSettings } from './settings';
import { snapshotStudy } from './snapshots';
import type { ExportReportOptions, ReportContent, ScoreStudyOptions, StudyData, StudyOptions } from './types';
import { copyData, validateOptions } from './validation';

function runWithExportContext<Result>(
  input: StudyData,
  options: StudyOptions,
  operation: (context: ExportContext) => Promise<Result>,
): Promise<Result> {
  const { study, settings: studySettings } = snapshotStudy(input);
  const settings = resolveSettings(options, studySettings);
  return runWithRunner(options, async (runner) => {
    const plan = await createScorablePlan(runner, study, settings, options);
    const scores = await computeRequestedScores(runner, plan, options);
    const toPng = (): never => {
      throw new HearsayError('invalid-option', 'The library renders no PNG. Use the format svg, or the command.');
    };
    return withErrorCode('export-failed', () => operation({ runner, scores, study, appUrl: DEFAULT_APP_URL, toPng }));
  });
}

/**
 * Scores every engine on every recording, ranks the engines and tests their differences. The result is what
 * `hearsay score --format json` prints.
 *
 * @throws {HearsayError} `invalid-option`, `invalid-input`, `limit-exceeded` or `nothing-to-score`.
 */
export async function scoreStudy(study: StudyData, options: ScoreStudyOptions = {}): Promise<StudyResult> {
  const validOptions = validateOptions(SCORE_STUDY_OPTIONS, options);
  return runWithExportContext(study, validOptions, async (context) => {
    const { engines, ...fields } = await createStudyResult(context, validOptions);
    // Copied, because a runner's cache may hold parts of them.
    return {
      ...copyData(fields),
      engines: engines.map(({ recordings, ...engine }) => ({ ...copyData(engine), recordings: [...recordings] })),
    };
  });
}

/**
 * Scores `study` and returns the file that `hearsay score --format` writes.
 *
 * @throws {HearsayError} `export-failed`, or any code of `scoreStudy`.
 */
export async function exportReport<const Format extends string>(
  study: StudyData,
  options: ExportReportOptions<Format>,
): Promise<ReportContent<Format>> {
  const validOptions = validateOptions(EXPORT_REPORT_OPTIONS, options);
  const format = EXPORT_FORMATS.find(({ id }) => id === validOptions.format);
  if (!format) {
    const formatIds = EXPORT_FORMATS.map(({ id }) => id);
    const message = `options.format is "${validOptions.format}"; expected one of ${formatList(formatIds, Infinity)}.`;
    throw new HearsayError('invalid-option', message);
  }
  const unsupported = findUnsupportedOption(format, validOptions);
  if (unsupported) {
    const message = `options.${unsupported.name} needs the format ${unsupported.formatIds.join(' or ')}.`;
    throw new HearsayError('invalid-option', message);
  }
  const exportOptions: ExportOptions = validOptions.diffs ? { ...validOptions, quote: true } : validOptions;
  return runWithExportContext(study, validOptions, async (context) => {
    const blocks = await Array.fromAsync(generateExportBlocks(format, context, exportOptions));
    const bytes = await new Blob(blocks as BlobPart[]).bytes();
    // A CSV file keeps its byte order mark, which Excel needs.
    const content = format.binary ? bytes : new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
    return content as ReportContent<Format>;
  });
}
