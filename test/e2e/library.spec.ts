import { rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { format } from 'node:util';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { installPackedPackage, LIBRARY_EXAMPLES } from '../support/installed-package';

test('the library’s examples run in a page that Vite builds from the installed package', async ({ page }) => {
  test.slow();
  using cleanup = new DisposableStack();
  const root = cleanup.adopt(installPackedPackage(), (directory) => rmSync(directory, { recursive: true }));
  const examples = LIBRARY_EXAMPLES.filter(({ code }) => !code.includes('hearsay/node'));
  for (const [index, { code }] of examples.entries()) writeFileSync(join(root, `example-${index}.js`), code);
  const imports = examples.map((_, index) => `.then(() => import('./example-${index}.js'))`).join('');
  writeFileSync(join(root, 'index.html'), `<script type="module">Promise.resolve()${imports}</script>`);
  const nodeImports: string[] = [];
  const recordNodeImports = {
    name: 'record-node-imports',
    enforce: 'pre',
    resolveId(id: string) {
      if (isBuiltin(id)) nodeImports.push(id);
    },
  } as const;
  await build({ plugins: [recordNodeImports], root, base: './', configFile: false, logLevel: 'error' });
  expect(nodeImports).toEqual([]);

  await page.route('**/library/**', (route) =>
    route.fulfill({ path: join(root, 'dist', new URL(route.request().url()).pathname.replace('/library/', '')) }),
  );
  const lines: Promise<string>[] = [];
  page.on('pageerror', (error) => lines.push(Promise.resolve(error.message)));
  page.on('console', (message) => {
    lines.push(Promise.all(message.args().map((handle) => handle.jsonValue())).then((values) => format(...values)));
  });
  await page.goto('/library/index.html');
  await expect
    .poll(() => Promise.all(lines), { timeout: 30_000 })
    .toEqual(examples.flatMap(({ expectedLines }) => expectedLines));
});
