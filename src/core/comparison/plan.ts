import { getScriptWarnings } from './script-mismatches';
import type { Diagnostic } from '../model/diagnostic';
import type { LanguageChoice } from '../languages/language';
import { getCorrectionWarnings } from './annotations';
import type { Study } from '../model/study';
import type { Settings } from '../model/settings';
import type { PlannedRecording } from './comparison';
import type { Runner } from './runner';
import { selectRecordings, type Coverage } from './selection';
import { type PlannedEngine } from '../model/study';
import { assignLanguages, countLanguages, findMainLanguage, type PlanLanguage } from './recording-languages';
import { createOverlapLimitWarnings } from './graph/turns';

/** The result of applying settings to a study: what is scored, in which language, and what is excluded. */
export interface Plan {
  study: Study;
  settings: Settings;
  /** The language of most recordings, and of each that has none of its own. */
  language: LanguageChoice;
  /** The most frequent first. A tag is listed twice if it is unsure for only some recordings. */
  languages: PlanLanguage[];
  engines: PlannedEngine[];
  recordings: PlannedRecording[];
  coverage: Coverage;
  /** The study's warnings and the coverage messages, for the page, the command line and every export. */
  warnings: Diagnostic[];
}

export async function createPlan(runner: Runner, study: Study, settings: Settings): Promise<Plan> {
  const localized = await assignLanguages(runner, study.recordings, settings);
  await runner.yieldControl();
  const { engines, recordings, coverage, warnings } = selectRecordings(
    { ...study, recordings: localized.recordings },
    settings,
    runner.recordingCache,
  );
  await runner.yieldControl();
  const contentWarnings = [
    ...getScriptWarnings({ engines, recordings }),
    ...getCorrectionWarnings(study),
    ...(settings.rules.includes('overlap') ? createOverlapLimitWarnings(recordings) : []),
  ];
  return {
    study,
    settings,
    language: findMainLanguage(recordings, localized.language),
    languages: countLanguages(recordings, localized.language),
    engines,
    recordings,
    coverage,
    warnings: [...study.warnings, ...warnings, ...contentWarnings],
  };
}
