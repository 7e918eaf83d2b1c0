import { statSync, writeFileSync } from 'node:fs';
import { open, writeFile } from 'node:fs/promises';
import { Socket } from 'node:net';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { isatty } from 'node:tty';
import { InputError } from '../core/utils/input-error';
import { sanitizeTerminalText } from '../core/utils/plain-text';
import { writeFileAtomically } from '../node/atomic-write';
import { getFileIdentity, STDOUT_DESCRIPTOR } from '../node/file-identity';
import { describeSystemError, isSystemError } from '../node/system-error';
import { progress } from './progress';

type Blocks = AsyncIterable<Uint8Array>;

interface DestinationOptions {
  /** Standard output if undefined. */
  path?: string;
  /** The writer has sanitized its text, and the escape sequences in it are its own styles. */
  isSanitized?: boolean;
}

/** Replaces control characters other than tabs and line ends. */
async function* sanitizeBlocks(blocks: Blocks): Blocks {
  const decoder = new TextDecoder();
  for await (const block of blocks) {
    const text = decoder.decode(block, { stream: true });
    yield Buffer.from(text.replaceAll('\r\n', '\n').replace(/[^\t\n]+/g, sanitizeTerminalText));
  }
}

/** The output may reach the terminal that shows the progress, directly or through a pipe. */
async function* stopProgressOnOutput(blocks: Blocks): Blocks {
  for await (const block of blocks) {
    progress.stop();
    yield block;
  }
}

async function writeStandardOutput(blocks: Blocks): Promise<void> {
  if ((process.stdout as unknown) instanceof Socket) return pipeline(blocks, process.stdout, { end: false });
  // On a file, `process.stdout` ignores a partial write and so reports success for truncated output.
  for await (const block of blocks) writeFileSync(STDOUT_DESCRIPTOR, block);
}

function isStandardOutputFile(path: string): boolean {
  const identity = getFileIdentity(path);
  return identity !== undefined && identity === getFileIdentity(STDOUT_DESCRIPTOR);
}

/** Writes all of `blocks` or throws. A terminal gets sanitized text; a file or a pipe gets the exact bytes. */
export async function writeToDestination(
  blocks: Blocks,
  { path, isSanitized }: DestinationOptions = {},
): Promise<void> {
  const getBlocks = (descriptor: number): Blocks =>
    stopProgressOnOutput(isatty(descriptor) && !isSanitized ? sanitizeBlocks(blocks) : blocks);
  try {
    if (path === undefined || isStandardOutputFile(path)) await writeStandardOutput(getBlocks(STDOUT_DESCRIPTOR));
    else if (statSync(path, { throwIfNoEntry: false })?.isFile() ?? true) await writeFileAtomically(path, blocks);
    else {
      // A device or a named pipe must not be replaced.
      await using device = await open(path, 'w');
      await writeFile(device, getBlocks(device.fd));
    }
  } catch (error) {
    if (!isSystemError(error)) throw error;
    // A reader such as `head` closes the pipe once it has what it needs.
    if (error.code === 'EPIPE') return;
    throw new InputError(`${path ?? 'Standard output'} could not be written: ${describeSystemError(error)}`);
  }
}

export function printLine(text: string, path?: string): Promise<void> {
  return writeToDestination(Readable.from([Buffer.from(`${text}\n`)]), { path });
}
