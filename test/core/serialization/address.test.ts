import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createAddressFragment,
  parseSettingsLink,
  replacePrivateSettings,
  serializeSettingsFragment,
} from '../../../src/core/serialization/link';
import { createTestSettings } from '../../support/studies';

const createPrivateSettings = (text: string) =>
  Object.entries({
    languageColumn: text,
    replacements: [{ from: text, to: text }],
    equivalents: [[text, text]],
    ignored: [text],
    loanwords: [text],
    letters: [{ from: text, to: text }],
    counted: [[text, text]],
    keptLabels: [text],
    joinColumn: text,
    excludedEngines: [text],
    excludedRecordings: [text],
    filters: [{ column: text, values: [text] }],
    keywordGroups: [{ name: text, terms: [text], event: false }],
  });
const publicSettings = createTestSettings('basic', { language: 'te', missing: 'countAsDeleted' });

test('the address does not depend on the user’s text, and says that it omits it', async () => {
  const fields = fc.subarray(
    createPrivateSettings('').map(([field]) => field),
    { minLength: 1 },
  );
  await fc.assert(
    fc.property(fields, fc.string(), (selectedFields, text) => {
      const createSettings = (value: string) => ({
        ...publicSettings,
        ...Object.fromEntries(createPrivateSettings(value).filter(([field]) => selectedFields.includes(field))),
      });
      const settings = createSettings(text);
      const address = createAddressFragment(settings, 'id');
      expect(address).toBe(createAddressFragment(createSettings('marker'), 'id'));
      const opened = parseSettingsLink(address);
      expect(opened).toEqual({
        settings: publicSettings,
        warning: expect.stringContaining('omits'),
        omission: { studyId: 'id' },
      });
      expect(replacePrivateSettings(opened.settings, settings)).toEqual(settings);
      expect(parseSettingsLink(serializeSettingsFragment(settings))).toEqual({ settings });
    }),
  );
});

test('an address with nothing to omit is the shared link', () => {
  expect(createAddressFragment(publicSettings, 'id')).toBe(serializeSettingsFragment(publicSettings));
});

test('an address without its list of omissions is refused', () => {
  const address = createAddressFragment({ ...publicSettings, ignored: ['word'] }, 'id');
  expect(() => parseSettingsLink(address.replace('&omits=ignored', ''))).toThrow('damaged');
});
