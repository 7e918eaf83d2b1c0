import { Zip, ZipPassThrough } from 'fflate';
import { encodeBlocks } from './blocks';
import type { ExportChunks, ExportContext } from './export-context';

export type ZipEntry = [path: string, content: ExportChunks];

const DEFLATE = 8;

/** fflate tracks the checksum and sizes, and `CompressionStream` compresses, which is several times faster. */
class DeflatedFile extends ZipPassThrough {
  override compression = DEFLATE;
  protected override process(): void {}
}

function createDeflateStream(
  file: DeflatedFile,
  blocks: AsyncGenerator<Uint8Array>,
): ReadableStream<Uint8Array<ArrayBuffer>> {
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await blocks.next();
      if (done) return controller.close();
      file.push(value);
      controller.enqueue(value);
    },
  }).pipeThrough(new CompressionStream('deflate-raw'));
}

export async function* createZipStream(
  entries: Iterable<ZipEntry> | AsyncIterable<ZipEntry>,
  context: ExportContext,
): AsyncGenerator<Uint8Array> {
  const pendingChunks: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    pendingChunks.push(bytes);
  });
  for await (const [path, content] of entries) {
    const file = new DeflatedFile(path);
    zip.add(file);
    const reader = createDeflateStream(file, encodeBlocks(content, context)).getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      file.ondata(null, next.value, false);
      yield* pendingChunks.splice(0);
    }
    file.push(new Uint8Array(), true);
    file.ondata(null, new Uint8Array(), true);
  }
  zip.end();
  yield* pendingChunks;
}
