import { Gunzip } from 'fflate';
import { checkLimit } from '../model/limits';
import { InputError } from '../utils/input-error';

/** Deflate expands at most about 1,000 times, so a limit is overshot by at most 16 MB. */
const INPUT_CHUNK_BYTES = 16_384;

/** Unpacks a gzip file in steps, because its declared size may be false. Adds what it unpacks to `unpackedSize`. */
export function unpackGzip(bytes: Uint8Array, unpackedSize: { bytes: number }): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((chunk) => {
    checkLimit('fileBytes', (size += chunk.length));
    checkLimit('totalBytes', (unpackedSize.bytes += chunk.length));
    chunks.push(chunk);
  });
  try {
    for (let offset = 0; offset < bytes.length; offset += INPUT_CHUNK_BYTES)
      stream.push(bytes.subarray(offset, offset + INPUT_CHUNK_BYTES), offset + INPUT_CHUNK_BYTES >= bytes.length);
    // The last four bytes give the size of the last member.
    const declaredSize = new DataView(bytes.buffer, bytes.byteOffset).getUint32(bytes.length - 4, true);
    if (declaredSize > size)
      throw new RangeError(`The declared size ${declaredSize} exceeds the unpacked size ${size}.`);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('The gzip file is damaged or cut short.');
  }
  const unpacked = new Uint8Array(size);
  chunks.reduce((offset, chunk) => (unpacked.set(chunk, offset), offset + chunk.length), 0);
  return unpacked;
}
