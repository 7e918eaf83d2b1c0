// Fails if a source file imports from its own row of LAYERS or a higher one. Type imports count.
import { globSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';

/** Directories under src/, highest first. */
const LAYERS = [
  ['main.tsx'],
  ['cli', 'ui'],
  ['node', 'state'],
  ['api', 'examples'],
  ['core/jobs'],
  ['core/export'],
  ['core/scorecard', 'core/gate'],
  ['core/analysis', 'core/import'],
  ['core/metrics', 'core/review'],
  ['core/comparison'],
  ['core/formats', 'core/normalization', 'core/serialization'],
  ['core/alignment', 'core/languages', 'core/statistics', 'core/charts'],
  ['core/model'],
  ['core/utils'],
];

const RELATIVE_IMPORT = /\b(?:from |import |import\(|new URL\()['`](\.\.?\/[^'`]*)/g;

const getDirectory = (path) => /^src\/((?:core\/)?[^/]+)/.exec(path)?.[1];
const getLayerIndex = (directory) => LAYERS.findIndex((layer) => layer.includes(directory));

function* findViolations(path) {
  const directory = getDirectory(path);
  const layerIndex = getLayerIndex(directory);
  if (layerIndex < 0) return yield `${path}: src/${directory} is in no layer. Add it to scripts/check-layers.js.`;
  for (const [, specifier] of readFileSync(path, 'utf8').matchAll(RELATIVE_IMPORT)) {
    const target = getDirectory(posix.join(posix.dirname(path), specifier));
    if (target !== undefined && target !== directory && getLayerIndex(target) <= layerIndex)
      yield `${path}: ${directory} imports '${specifier}' from ${target}, which is not in a lower layer.`;
  }
}

const violations = globSync('src/**/*.{ts,tsx}').flatMap((path) => [...findViolations(path.replaceAll(sep, '/'))]);
for (const violation of violations) console.error(violation);
process.exitCode = violations.length > 0 ? 1 : 0;
