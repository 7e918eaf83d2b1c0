import * as fc from 'fast-check';
import type { DiffSpan } from '../../../../src/core/analysis/diff/diff-span';
import { createComparer } from '../../../../src/core/comparison/comparer';
import type { Transcript } from '../../../../src/core/model/study';
import { createTestSettings } from '../../../support/studies';

const comparer = createComparer();

/** `texts` is the reference followed by one hypothesis per engine. */
export async function compareTexts(texts: (string | Transcript)[], settings = createTestSettings()) {
  const [reference, ...hypotheses] = texts.map((text) => (typeof text === 'string' ? { text } : text));
  const recording = { id: 'r', metadata: {}, reference: reference!, hypotheses };
  return (await comparer([recording], settings, { tag: settings.language!, sure: true }))[0]!;
}

export async function compareTextPair(
  reference: string | Transcript,
  hypothesis: string,
  settings = createTestSettings(),
) {
  return (await compareTexts([reference, hypothesis], settings)).comparisons[0]!;
}

/** Errors as [S:word], [D:word] and [I:word]. */
export function formatEditNotation(spans: DiffSpan[]) {
  return spans.map(({ text, edit }) => (edit ? `[${edit[0]!.toUpperCase()}:${text}]` : text)).join('');
}

export const createWords = (count: number, stem = 'w') =>
  Array.from(
    { length: count },
    (_, index) => stem + index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[+digit]!),
  );

const PARTS = [
  ...'a|b|The|cat|50%|fifty percent|$2.50|two fifty|U.S.|US|he’s|he is|cash flow|cashflow|um,|[music]|x-ray|big'.split(
    '|',
  ),
  ...'.|?|,|“|”|…|\n|\nAnna: |పార్టీ|పార్టి|二〇二四年|二千二十四年|。|مرحبا|😀|e\u0301|<b>'.split('|'),
];

export const anyText = fc
  .array(fc.tuple(fc.constantFrom(...PARTS), fc.constantFrom(' ', ' ', ' ', '', '  ')), { maxLength: 90, size: 'max' })
  .map((parts) => parts.flat().join(''));

export const anySettings = fc
  .record({
    preset: fc.constantFrom('raw', 'basic', 'standard', 'lenient' as const),
    language: fc.constantFrom('en', 'en', 'te', 'ja'),
    replacements: fc.constantFrom([], [{ from: 'big', to: 'very. large cat' }]),
  })
  .map(({ preset, ...changes }) => createTestSettings(preset, { ...changes, replacements: [...changes.replacements] }));
