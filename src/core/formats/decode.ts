import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { InputError } from '../utils/input-error';

/** The bytes are not text in the encoding tried, so choosing another may help. */
export class EncodingError extends InputError {}

/** Decodes `bytes` by the byte order mark, else `requestedEncoding`, else UTF-8. Invalid bytes throw if `fatal`. Line endings become LF. */
export function decodeText(bytes: Uint8Array, requestedEncoding: string = 'utf-8', fatal: boolean = true): string {
  const encoding = getBOMEncoding(bytes) ?? normalizeEncoding(requestedEncoding);
  if (!encoding || encoding === 'replacement')
    throw new InputError(`“${requestedEncoding}” is not the name of an encoding.`);
  const createEncodingError = (cause: string): Error =>
    new EncodingError(`${cause} Choose its encoding, or save it as UTF-8 text.`);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal }).decode(bytes);
  } catch {
    throw createEncodingError(`Not ${encoding.toUpperCase()} text.`);
  }
  if (text.includes('\0'))
    throw createEncodingError('It holds NUL characters, as binary files and unmarked UTF-16 do.');
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
