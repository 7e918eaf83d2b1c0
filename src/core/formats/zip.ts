import { strFromU8, strToU8, unzipSync, type UnzipFileInfo } from 'fflate';
import { InputError } from '../utils/input-error';
import { checkLimit } from '../model/limits';
import { decodeText } from './decode';
import type { ZipPackage } from './format';
import { getIgnoreReason } from './ignored-files';

/** macOS writes UTF-8 names without the flag that says so, and fflate then gives each byte as a character. */
function decodeEntryName(name: string): string {
  if (!/[\u0080-\u00ff]/.test(name) || /[\u0100-\uffff]/.test(name)) return name;
  const decodedName = strFromU8(strToU8(name, true));
  return decodedName.includes('\ufffd') ? name : decodedName;
}

function unzip(bytes: Uint8Array, filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  try {
    const entries = unzipSync(bytes, { filter: (entry) => filter({ ...entry, name: decodeEntryName(entry.name) }) });
    return Object.fromEntries(Object.entries(entries).map(([name, entry]) => [decodeEntryName(name), entry]));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('The zip file is damaged, cut short or protected by a password.');
  }
}

/** Lists entries from the central directory alone, so that a zip over the limits is rejected before it is unpacked. */
export function listZipEntries(bytes: Uint8Array): { names: string[]; size: number } {
  const names: string[] = [];
  let size = 0;
  let entryCount = 0;
  unzip(bytes, ({ name, originalSize }) => {
    checkLimit('files', ++entryCount);
    if (/[/\\]$/.test(name)) return false;
    names.push(name);
    if (getIgnoreReason(name)) return false;
    checkLimit('fileBytes', originalSize);
    checkLimit('totalBytes', (size += originalSize));
    return false;
  });
  return { names, size };
}

export function unpackZip(bytes: Uint8Array, shouldUnpack: (name: string) => boolean): Map<string, Uint8Array> {
  return new Map(Object.entries(unzip(bytes, ({ name }) => shouldUnpack(name))));
}

export function createZipPackage(bytes: Uint8Array, entryNames: string[]): ZipPackage {
  return {
    entryNames,
    readText(entryName) {
      const entry = unzip(bytes, ({ name, originalSize }) => {
        // An entry with an ignored name, such as `_rels/.rels`, was not measured by `listZipEntries`.
        if (name === entryName) checkLimit('fileBytes', originalSize);
        return name === entryName;
      })[entryName];
      return entry && decodeText(entry);
    },
  };
}

const MAX_SNIFFED_ENTRY_BYTES = 1 << 24;

/** Returns the first 100 bytes of the entry `entryName` as text, or '' if it is absent or too large to sniff. */
export function readZipEntryStart(bytes: Uint8Array, entryName: string): string {
  const entryCount = unzip(
    bytes,
    ({ name, originalSize }) => name === entryName && originalSize <= MAX_SNIFFED_ENTRY_BYTES,
  );
  return new TextDecoder().decode(entryCount[entryName]?.subarray(0, 100));
}
