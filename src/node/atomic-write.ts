import { rmSync } from 'node:fs';
import { access, constants, lstat, open, readlink, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';

const TERMINATION_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function ignoreMissingFile(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

/** Follows symbolic links, including one whose target does not exist yet. `path` must not be a link cycle. */
async function resolveLinkTarget(path: string): Promise<string> {
  if (!(await lstat(path).catch(ignoreMissingFile))?.isSymbolicLink()) return path;
  return resolveLinkTarget(resolve(await realpath(dirname(path)), await readlink(path)));
}

/** Deletes `path` on disposal, on process exit and on a termination signal, which is then raised again. */
function registerTemporaryFile(path: string): Disposable {
  function deleteFile(): void {
    process.off('exit', deleteFile);
    for (const signal of TERMINATION_SIGNALS) process.off(signal, handleSignal);
    rmSync(path, { force: true });
  }
  function handleSignal(signal: NodeJS.Signals): void {
    deleteFile();
    process.kill(process.pid, signal);
  }
  process.on('exit', deleteFile);
  for (const signal of TERMINATION_SIGNALS) process.on(signal, handleSignal);
  return { [Symbol.dispose]: deleteFile };
}

/**
 * Replaces the regular file at `path` only after all `blocks` are on disk. An existing file keeps its permissions and
 * the symbolic links to it.
 */
export async function writeFileAtomically(path: string, blocks: AsyncIterable<Uint8Array>): Promise<void> {
  const existing = await stat(path).catch(ignoreMissingFile);
  // A rename ignores the permissions of the file that it replaces.
  if (existing) await access(path, constants.W_OK);
  const targetPath = await resolveLinkTarget(path);
  // The leading dot keeps a file left by SIGKILL out of later imports.
  const temporaryPath = join(dirname(targetPath), `.hearsay-${crypto.randomUUID()}.tmp`);
  using _registration = registerTemporaryFile(temporaryPath);
  {
    await using file = await open(temporaryPath, 'wx', existing?.mode);
    if (existing) {
      // Either call may be refused: by an owner who is another user, or by a file system without permissions.
      await Promise.allSettled([file.chown(existing.uid, existing.gid), file.chmod(existing.mode)]);
    }
    await writeFile(file, blocks);
    await file.sync();
  }
  await rename(temporaryPath, targetPath);
}
