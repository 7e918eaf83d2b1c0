import { createWarning } from '../model/diagnostic';
import { parseSettingsFile, SETTINGS_FILE_FORMAT } from '../serialization/stored-settings';
import { isStudyFile, parseStudyFile } from '../serialization/study-file';
import type { TranscriptFormat } from '../formats/format';
import { getJsonValue } from '../formats/json';

const SUBJECT = 'This file';

export const studyFileFormat: TranscriptFormat = {
  name: 'Hearsay study',
  recognizes: ({ text }) => isStudyFile(text),
  read({ text }) {
    const { study, settings, warning } = parseStudyFile(text, SUBJECT);
    return { kind: 'study', study, settings, notes: warning ? [createWarning('rules-version', warning)] : [] };
  },
};

export const settingsFileFormat: TranscriptFormat = {
  name: 'Hearsay settings',
  recognizes: ({ json }) => getJsonValue(json, 'format') === SETTINGS_FILE_FORMAT,
  read({ text }) {
    const { settings, warning } = parseSettingsFile(text, SUBJECT);
    return { kind: 'settings', settings, notes: warning ? [createWarning('rules-version', warning)] : [] };
  },
};
