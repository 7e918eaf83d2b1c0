// Playwright needs its own patched Firefox, or BiDi commands that the ESR lacks, so Puppeteer drives the stock browser.
import { mkdirSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { launch, type Browser, type Page } from 'puppeteer-core';
import { findFirefox } from '../../../scripts/find-browser.js';

const TIMEOUT_MILLISECONDS = 60_000;

/** `firefoxPage` has the app open in a new profile. Downloads go to the test's output directory. */
export const test = base.extend<{ firefoxPage: Page }>({
  firefoxPage: async ({ baseURL }, run, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    await using browser: Browser = await launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      timeout: TIMEOUT_MILLISECONDS,
      defaultViewport: { width: 1280, height: 800 },
      extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': outputDir },
    });
    const page = await browser.newPage();
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('request', (request) => {
      if (request.url().startsWith('http') && !request.url().startsWith(baseURL!)) faults.push(request.url());
    });
    await page.evaluateOnNewDocument(() =>
      addEventListener('securitypolicyviolation', ({ violatedDirective }) => reportError(new Error(violatedDirective))),
    );
    await page.goto(baseURL!);
    await run(page);
    expect(faults).toEqual([]);
  },
});

export const locateByRole = (page: Page, role: string, name: string) =>
  page.locator(`::-p-aria([name="${name}"][role="${role}"])`);

/** A retrying assertion on the texts of the elements that match the CSS `selector`. */
export const expectTexts = (page: Page, selector: string) =>
  expect.poll(() => page.$$eval(selector, (elements) => elements.map(({ textContent }) => textContent)), selector);
