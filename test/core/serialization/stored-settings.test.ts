import { expect, test } from 'vitest';
import { parseSettingsFile, serializeSettingsFile } from '../../../src/core/serialization/stored-settings';
import { createTestSettings } from '../../support/studies';

const stored = JSON.parse(serializeSettingsFile(createTestSettings()));

test.each([
  ['equivalent', { settings: { rules: [], equivalent: [['a', 'b']] } }],
  ['replacements.0.regex', { settings: { rules: [], replacements: [{ from: 'a', to: 'b', regex: true }] } }],
  ['ignored', { ignored: ['um'] }],
  ['constructor', { settings: { rules: [], constructor: 1 } }],
])('refuses the unknown key %s by name', (key, changes) => {
  expect(() => parseSettingsFile(JSON.stringify({ ...stored, ...changes }), 's.json')).toThrow(
    `s.json has an unknown key: "${key}".`,
  );
});
