import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Plugin } from 'vite';
import { getDictionaryPackageDirectory } from './dictionaries/plugin.ts';

const NOTICES_FILE_NAME = 'THIRD-PARTY-NOTICES.txt';
const PACKAGE_DIRECTORY_PATTERN = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
/** Matches at any depth, because some packages vendor others. Scripts named after a licence are excluded. */
const LICENSE_PATH_PATTERN =
  /(?:^|[/\\])(?:third.party.)?(?:licen[cs]es?|notices?|copying)(?:[-/\\][\w.-]+)?(?<!\.[cm]?[jt]s|\.map)(?:\.md|\.txt)?$/i;
const SEPARATOR = `\n\n${'='.repeat(80)}\n\n`;

interface PackageManifest {
  name: string;
  version: string;
  license?: string;
  repository?: string | { url: string };
}

function listLicensePaths(packageDirectory: string): string[] {
  return readdirSync(packageDirectory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(packageDirectory, join(entry.parentPath, entry.name)))
    .filter((path) => LICENSE_PATH_PATTERN.test(path) && !path.includes('node_modules'))
    .sort();
}

function formatNotice(packageDirectory: string): string {
  const readText = (path: string): string => readFileSync(join(packageDirectory, path), 'utf8').trim();
  const { name, version, license, repository } = JSON.parse(readText('package.json')) as PackageManifest;
  const texts = listLicensePaths(packageDirectory).map((path) => `--- ${path} ---\n\n${readText(path)}`);
  if (texts.length === 0) {
    if (!license) throw new Error(`${name} is bundled, but has neither a licence file nor a "license" field.`);
    texts.push(`The package has no licence file. The licence text is at https://spdx.org/licenses/${license}.html`);
  }
  const sourceUrl = typeof repository === 'object' ? repository.url : repository;
  const header = [`${name} ${version}`, license && `Licence: ${license}`, sourceUrl && `Source: ${sourceUrl}`];
  return [header.filter(Boolean).join('\n'), ...texts].join('\n\n');
}

/**
 * `plugin` writes the licence files of every bundled package to the output directory, and `createWorkerPlugin` adds the
 * packages of worker bundles. Vite's `build.license` omits workers, virtual modules and NOTICE files.
 */
export function createLicenseNotices(): { plugin: Plugin; createWorkerPlugin: () => Plugin } {
  const packageDirectories = new Set<string>();
  const createCollector = (): Plugin => ({
    name: 'license-notices',
    renderChunk(_, { moduleIds, dynamicImports }) {
      for (const id of [...moduleIds, ...dynamicImports]) {
        const directory =
          getDictionaryPackageDirectory(id) ??
          (id.startsWith('\0') ? undefined : PACKAGE_DIRECTORY_PATTERN.exec(id)?.[0]);
        if (directory) packageDirectories.add(directory);
      }
    },
  });
  return {
    createWorkerPlugin: createCollector,
    plugin: {
      ...createCollector(),
      generateBundle() {
        const notices = Array.from(packageDirectories, formatNotice).sort();
        const source = ['This build of Hearsay contains code, data or fonts from these packages.', ...notices];
        this.emitFile({ type: 'asset', fileName: NOTICES_FILE_NAME, source: `${source.join(SEPARATOR)}\n` });
      },
    },
  };
}
