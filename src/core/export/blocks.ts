import type { ExportChunks, ExportContext } from './export-context';

const BLOCK_CHARACTERS = 1 << 16;

/** Encodes `chunks` into blocks large enough to write efficiently, yielding control after each. */
export async function* encodeBlocks(
  chunks: ExportChunks,
  { runner }: Pick<ExportContext, 'runner'>,
): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder();
  let text = '';
  for await (const chunk of chunks) {
    if (typeof chunk === 'string') {
      text += chunk;
      if (text.length < BLOCK_CHARACTERS) continue;
    }
    if (text) yield encoder.encode(text);
    if (typeof chunk !== 'string') yield chunk;
    text = '';
    await runner.yieldControl();
  }
  if (text) yield encoder.encode(text);
}
