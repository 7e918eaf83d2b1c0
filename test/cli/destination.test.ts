import { isatty } from 'node:tty';
import { expect, test, vi } from 'vitest';
import { printLine } from '../../src/cli/destination';

const { writtenBlocks } = vi.hoisted(() => ({ writtenBlocks: [] as Uint8Array[] }));
vi.mock('node:tty', () => ({ isatty: vi.fn() }));
vi.mock('node:net', () => ({ Socket: Map }));
vi.mock('node:fs', async (importOriginal) => ({
  ...(await importOriginal()),
  writeFileSync: (_: number, block: Uint8Array) => writtenBlocks.push(block),
}));

const TEXT = 'a\u001B]0;title\u0007\u009B2J\rb\u202E\tతెలుగు\r\nc';

test.each([
  [true, 'a\uFFFD]0;title\uFFFD\uFFFD2J b\uFFFD\tతెలుగు\nc\n'],
  [false, `${TEXT}\n`],
])('control characters are replaced only for a terminal (isatty: %s)', async (isTerminal, expectedText) => {
  vi.mocked(isatty).mockReturnValue(isTerminal);
  await printLine(TEXT);
  expect(Buffer.concat(writtenBlocks.splice(0)).toString()).toBe(expectedText);
});
