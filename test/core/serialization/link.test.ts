import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/core/utils/input-error';
import { RULE_IDS, RULES_VERSION } from '../../../src/core/model/rule-ids';
import { describeSettings } from '../../../src/core/export/describe-settings';
import { parseSettingsLink, serializeSettingsFragment } from '../../../src/core/serialization/link';
import {
  parseStoredSettings,
  parseSettingsFile,
  toStoredSettings,
  serializeSettingsFile,
} from '../../../src/core/serialization/stored-settings';
import { createTestSettings } from '../../support/studies';

const word = fc.string({ unit: 'binary', maxLength: 8 });
const anySettings = fc
  .record({
    rules: fc.subarray([...RULE_IDS]),
    language: fc.constantFrom(null, 'te', 'pt-BR'),
    ignored: fc.array(word),
    replacements: fc.array(fc.record({ from: word, to: word }, { noNullPrototype: true })),
    tagOverrides: fc.array(fc.record({ tag: fc.string(), absorbs: fc.boolean() })),
  })
  .map((changes) => createTestSettings('raw', changes));

test('a link and a settings file round-trip the settings', async () => {
  await fc.assert(
    fc.property(anySettings, (settings) => {
      expect(parseSettingsLink(`https://example.org/tools/#${serializeSettingsFragment(settings)}`)).toEqual({
        settings,
      });
      expect(parseSettingsFile(serializeSettingsFile(settings), 'a.json')).toEqual({ settings });
    }),
    { numRuns: 40 },
  );
});

test('a link truncated anywhere is rejected, never parsed as other settings', () => {
  const fragment = serializeSettingsFragment(createTestSettings('standard', { ignored: ['అంటే'] }));
  for (let length = 0; length < fragment.length; length++) {
    expect(() => parseSettingsLink(fragment.slice(0, length))).toThrow('damaged or was cut short');
  }
});

test('a link with a changed character is refused', () => {
  const fragment = serializeSettingsFragment(createTestSettings('standard', { ignored: ['well'] }));
  const index = fragment.indexOf('more=') + 9;
  expect(() =>
    parseSettingsLink(fragment.slice(0, index) + (fragment[index] === 'A' ? 'B' : 'A') + fragment.slice(index + 1)),
  ).toThrow(InputError);
});

test('a link from a newer version says so, whatever else it holds', () => {
  expect(() => parseSettingsLink('#v=3&anything=else')).toThrow('newer version of Hearsay');
});

test('an unknown rule is named as such, and other word lists give a warning', () => {
  const stored = toStoredSettings(createTestSettings('basic'));
  expect(() => parseStoredSettings({ ...stored, settings: { rules: ['telepathy'] } }, 'This link')).toThrow('"rules"');
  const parsed = parseStoredSettings({ ...stored, rulesVersion: RULES_VERSION - 1 }, 'This link');
  expect(parsed.settings).toEqual(createTestSettings('basic'));
  expect(parsed.warning).toContain('other word lists');
});

test('the description lists the rules and whatever else is set', () => {
  expect(
    describeSettings(
      createTestSettings('basic', { language: 'te', ignored: ['a', 'b'], excludedRecordings: ['call-7'] }),
    ),
  ).toEqual([
    'Basic rules: Unify Unicode forms, Ignore case, Ignore punctuation',
    'Language: Telugu',
    'Your list of 2 words to ignore',
    'Excluded recordings: call-7',
  ]);
});
