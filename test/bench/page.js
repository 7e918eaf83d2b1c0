import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { median } from 'd3-array';
import { createTranscriptGenerator } from './studies.js';
import { installProbe } from './probe.js';

const VIEWS = ['Compare', 'Diff', 'Errors', 'Labels', 'Speakers', 'Keywords', 'Vendors', 'Transcripts', 'Overview'];
const TOGGLES = { 'First toggle': 'Ignore case', 'Toggle back': 'Ignore case', 'Later toggle': 'Ignore punctuation' };

export async function openBenchmarkPage(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(600_000);
  await page.addInitScript(installProbe);
  await page.goto(url);
  await page.getByRole('textbox', { name: 'Reference', exact: true }).waitFor();
  return page;
}

const waitUntil = (page, condition) => page.evaluate((name) => window.probe.waitUntil(name), condition);
const getViewButton = (page, name) => page.getByRole('navigation', { name: 'Views' }).getByRole('button', { name });
const toggleRule = (page, name) => page.getByRole('checkbox', { name, exact: true }).click();

/** Resident memory of the page's process, which holds its workers too. */
async function measureMemoryMegabytes(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  return (
    Math.max(...execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' }).trim().split(/\s+/)) / 1024
  );
}

async function loadStudy(page, path) {
  const selector = statSync(path).isDirectory() ? '[webkitdirectory]' : ':not([webkitdirectory])';
  await page.locator(`input[type=file]${selector}`).first().setInputFiles(path);
  return waitUntil(page, 'cards');
}

export async function timePage(browser, url, { path }) {
  const page = await openBenchmarkPage(browser, url);
  const times = { 'WER cards': await loadStudy(page, path), 'Every metric': await waitUntil(page, 'everything') };
  times['Memory (MB)'] = await measureMemoryMegabytes(browser);
  for (const [label, rule] of Object.entries(TOGGLES)) {
    await toggleRule(page, rule);
    times[label] = await waitUntil(page, 'cards');
    await waitUntil(page, 'everything');
  }
  // The page prefetches Errors and Compare in the background while the user reads the cards.
  await page.waitForTimeout(times['Every metric']);
  for (const view of VIEWS) {
    times[view] = null;
    if ((await getViewButton(page, view).count()) === 0) continue;
    await getViewButton(page, view).click();
    times[view] = await waitUntil(page, 'view');
    if (view === 'Errors') {
      await page.getByRole('radio', { name: 'Critical' }).check();
      times['Critical errors'] = await waitUntil(page, 'view');
    }
    for (let scrollCount = 0; view === 'Diff' && scrollCount < 30; scrollCount++)
      await page.mouse.move(700, 500).then(() => page.mouse.wheel(0, 600));
  }
  times['Show all engines'] = null;
  const showAllButton = page.getByRole('button', { name: /^Show all \d+ engines$/ });
  if ((await showAllButton.count()) > 0) {
    await showAllButton.first().click();
    times['Show all engines'] = await waitUntil(page, 'view');
  }
  // By then the rules' effects are computed, and with them the counts of this toggle on a sample of the study.
  await waitUntil(page, 'idle');
  await toggleRule(page, 'Match numbers');
  times['Toggle when idle'] = await waitUntil(page, 'cards');
  times['Longest task'] = await page.evaluate(() => window.probe.longestTask);
  await page.close();
  return times;
}

/** The median time from a keystroke to new cards and diff, with 1,000 words in each box. */
export async function timeKeystroke(browser, url, seed) {
  const page = await openBenchmarkPage(browser, url);
  const [reference, hypothesis] = createTranscriptGenerator('en', seed)(1000, [0.12]);
  await page.getByRole('textbox', { name: 'Reference', exact: true }).fill(reference);
  await page.getByRole('textbox', { name: 'Hypothesis', exact: true }).fill(hypothesis);
  await waitUntil(page, 'everything');
  const times = [];
  for (const key of ' and a few more words') {
    await page.keyboard.type(key);
    times.push(await waitUntil(page, 'view'));
    await page.waitForTimeout(100);
  }
  await page.close();
  return median(times);
}

/** Measures time and memory over toggles that never repeat a rule set. */
export async function timeToggles(browser, url, { path }) {
  const page = await openBenchmarkPage(browser, url);
  await loadStudy(page, path);
  const rules = page.getByRole('complementary').getByRole('checkbox');
  const measurements = {};
  const times = [];
  for (let toggle = 1; toggle <= 150; toggle++) {
    // Flipping the rule numbered by the lowest set bit is a Gray code, which repeats no set.
    await rules.nth(Math.log2(toggle & -toggle)).click();
    times.push(await waitUntil(page, 'cards'));
    if (toggle % 50 === 0) measurements[`After ${toggle} (MB)`] = await measureMemoryMegabytes(browser);
  }
  await page.close();
  return { 'Median toggle (ms)': median(times), ...measurements };
}
