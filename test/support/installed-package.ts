import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Packs the built checkout and installs the tarball in a new, empty directory. The caller deletes it. */
export function installPackedPackage(): string {
  const directory = mkdtempSync(join(tmpdir(), 'hearsay-installed-'));
  const packOutput = execSync(`npm pack --ignore-scripts --json --pack-destination "${directory}"`).toString();
  writeFileSync(join(directory, 'package.json'), '{ "type": "module" }');
  execSync(`npm install --loglevel=error --offline --no-audit --no-fund ./${JSON.parse(packOutput)[0].filename}`, {
    cwd: directory,
  });
  return directory;
}

/** The examples in the library's manual, each with the lines that its `// =>` comments say it prints. */
export const LIBRARY_EXAMPLES = Array.from(
  readFileSync('docs/library.md', 'utf8').matchAll(/^```js\n(.*?)^```/gms),
  ([, code]) => ({ code, expectedLines: Array.from(code.matchAll(/\/\/ => (.*)/g), ([, line]) => line) }),
);
