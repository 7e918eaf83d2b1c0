import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { abbreviateNames } from '../../../src/core/utils/abbreviate';

test('long names lose their shared parts and keep those that differ', () => {
  const names = [
    'acme-asr-4-mini-transcribe',
    'acme-asr-4-mini-transcribe-2025-12-15',
    'acme-base-1',
    'othervendor-universal-3-pro-medical',
  ];
  expect(abbreviateNames(names, 22)).toEqual([
    'acme-asr-4…transcribe',
    'acme-asr-4…2025-12-15',
    'acme-base-1',
    'othervendor-universal…',
  ]);
});

test('ids that differ in the middle keep that part', () => {
  const ids = ['07', '08'].map((number) => `clinic_north_visit${number}_conversation_transcript`);
  expect(abbreviateNames(ids, 16)).toEqual(['clinic…visit07…', 'clinic…visit08…']);
});

test('distinct names stay distinct, and short names are unchanged', async () => {
  const name = fc.string({ unit: fc.constantFrom('alpha', 'b', '-', '_', '1', '20', 'తె', '…'), maxLength: 9 });
  await fc.assert(
    fc.property(fc.uniqueArray(name), (names) => {
      const labels = abbreviateNames(names, 10);
      expect(new Set(labels).size).toBe(names.length);
      expect(labels.filter((_, index) => names[index]!.length <= 10)).toEqual(
        names.filter(({ length }) => length <= 10),
      );
    }),
    { seed: 1 },
  );
});
