// Writes the declarations that the library's entries reach to dist/types, with the extensions that Node resolution needs.
import { execSync } from 'node:child_process';
import { mkdirSync, mkdtempDisposableSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const OUTPUT_DIRECTORY = 'dist/types';
const SPECIFIER = /(?<=^(?:import|export|\}).* from ['"]|\bimport\(['"])[^'"]+/gm;

using emitDirectory = mkdtempDisposableSync(join(tmpdir(), 'hearsay-types-'));
execSync(`tsc -p tsconfig.lib.json --outDir "${emitDirectory.path}"`, { stdio: 'inherit' });
rmSync(OUTPUT_DIRECTORY, { recursive: true, force: true });

const modulePaths = new Set([join('api', 'index'), join('node', 'index')]);
for (const modulePath of modulePaths) {
  const declarations = readFileSync(join(emitDirectory.path, 'src', `${modulePath}.d.ts`), 'utf8');
  const rewritten = declarations.replace(SPECIFIER, (specifier) => {
    if (!specifier.startsWith('.'))
      throw new Error(`The public types reach src/${modulePath}.ts, which imports ${specifier}. Users do not have it.`);
    modulePaths.add(join(dirname(modulePath), specifier));
    return `${specifier}.js`;
  });
  const outputPath = join(OUTPUT_DIRECTORY, `${modulePath}.d.ts`);
  mkdirSync(dirname(outputPath), { recursive: true });
  writeFileSync(outputPath, rewritten);
}
