import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempDisposableSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { CASES, writeCase } from './cases.js';
import { timeCommandLine, timeFeatures, timeGate } from './command-line.js';
import { measureFirstScreenKilobytes } from './first-screen.js';
import { timeLibrary } from './library.js';
import { openBenchmarkPage, timeKeystroke, timePage, timeToggles } from './page.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    scale: { type: 'string', default: '1' },
    only: { type: 'string' },
  },
});
const [seed, scale] = [Number(values.seed), Number(values.scale)];

await using resources = new AsyncDisposableStack();
const outputDirectory = resources.use(mkdtempDisposableSync(join(tmpdir(), 'hearsay-bench-'))).path;

async function startBrowserAndServer() {
  const { chromium } = await import('@playwright/test');
  const { launchOptions } = await import('../../scripts/find-browser.js');
  const server = resources.use(spawn('node', ['dist/cli/hearsay.js', '--port', '0']));
  const [url] = /http\S+/.exec(String(await once(server.stdout, 'data')));
  const browser = resources.use(await chromium.launch(launchOptions));
  console.log(`Chromium ${browser.version()}\n`);
  return [browser, url];
}

let browserAndServer;
const measureInBrowser = (measure) => async (files) =>
  measure(...(await (browserAndServer ??= startBrowserAndServer())), files);

async function measureStartup(browser, url) {
  await using page = await openBenchmarkPage(browser, url);
  return {
    'First screen (kB gzipped)': await measureFirstScreenKilobytes(page),
    Keystroke: await timeKeystroke(browser, url, seed),
  };
}

const PARTS = {
  cli: { measure: timeCommandLine },
  library: { measure: timeLibrary },
  gate: { measure: timeGate, isApplicable: (name) => CASES[name].errorRates.length > 1 },
  features: { measure: timeFeatures, isApplicable: (name) => CASES[name].rule !== undefined },
  page: { measure: measureInBrowser(timePage) },
  startup: { measure: measureInBrowser(measureStartup), isApplicable: (name) => name === 'short-pair' },
  toggles: { measure: measureInBrowser(timeToggles), isApplicable: (name) => name === 'lectures' },
};

function selectKeys(kind, requestedKeys, registry) {
  const keys = Object.keys(registry);
  const unknownKey = requestedKeys.find((key) => !keys.includes(key));
  if (unknownKey !== undefined)
    throw new Error(`Unknown ${kind} "${unknownKey}". Expected one of: ${keys.join(', ')}.`);
  return requestedKeys.length > 0 ? requestedKeys : keys;
}

const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);
const formatMeasurement = (value) => (value === null ? '' : Math.round(value).toLocaleString('en'));

const caseNames = selectKeys('case', positionals, CASES);
const partNames = selectKeys('part', values.only?.split(',') ?? [], PARTS);
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, seed ${seed}, scale ${scale}`);
for (const partName of partNames) {
  const { measure, isApplicable = () => true } = PARTS[partName];
  for (const [index, name] of caseNames.filter(isApplicable).entries()) {
    if (index === 0) console.log(`\n${partName}, in milliseconds\n`);
    const measurements = await measure(writeCase(name, outputDirectory, { seed, scale }));
    if (index === 0) {
      printRow(['', ...Object.keys(measurements)]);
      printRow(['---', ...Object.keys(measurements).fill('--:')]);
    }
    printRow([name, ...Object.values(measurements).map(formatMeasurement)]);
  }
}
