import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sum } from 'd3-array';

/** The gzipped size of the scripts that `page` has loaded so far. */
export async function measureFirstScreenKilobytes(page) {
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const scriptPaths = urls.filter((url) => url.endsWith('.js')).map((url) => join('dist/app', new URL(url).pathname));
  return sum(scriptPaths, (path) => gzipSync(readFileSync(path)).length) / 1000;
}
