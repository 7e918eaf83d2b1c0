import * as v from 'valibot';
import { createWarning } from '../core/model/diagnostic';
import { parseSettingsLink } from '../core/serialization/link';
import { parseSettingsFile } from '../core/serialization/stored-settings';
import { toPublicError } from './errors';
import type { SettingsResult } from './types';
import { copyData, validate } from './validation';

/** `fileName` is undefined for a link. */
export function parseSettingsText(text: string, fileName?: string): SettingsResult {
  try {
    const { settings, warning } = fileName === undefined ? parseSettingsLink(text) : parseSettingsFile(text, fileName);
    return { settings: copyData(settings), diagnostics: warning ? [createWarning('rules-version', warning)] : [] };
  } catch (error) {
    throw toPublicError('invalid-settings', error);
  }
}

/**
 * Parses a share link or the text of a settings file. Pass the result's `settings` as the option of that name.
 *
 * @throws {HearsayError} `invalid-input` or `invalid-settings`.
 */
export function parseSettings(linkOrJson: string): SettingsResult {
  const text = validate(v.string(), linkOrJson, 'linkOrJson', 'invalid-input').trim();
  return parseSettingsText(text, text.startsWith('{') ? 'The text' : undefined);
}
