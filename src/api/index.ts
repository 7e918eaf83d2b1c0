// The `hearsay` entry. Nothing that it loads may import Node's modules or use the DOM.
export type * from '../core/export/result-types';
export type { Diagnostic } from '../core/model/diagnostic';
export type { MetricId } from '../core/model/metric-ids';
export type { PresetId } from '../core/model/presets';
export type { RuleId } from '../core/model/rule-ids';
export type * from '../core/gate/gate-types';
export { compareEngines } from './compare-engines';
export { HearsayError, type HearsayErrorCode } from './errors';
export { importStudy, parseTranscript } from './files';
export { parseSettings } from './parse-settings';
export { exportReport, scoreStudy } from './studies';
export { alignTranscripts, normalizeText, scoreTranscripts } from './transcripts';
export type * from './types';
