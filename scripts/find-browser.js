import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const CHROMIUM_NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const FIREFOX_NAMES = ['firefox-esr', 'firefox', 'firefox.exe'];

/** The path in the environment variable `variableName`, else one of `names` on PATH, else `fallbackPath` if it exists. */
function findExecutable(variableName, names, fallbackPath) {
  const configuredPath = process.env[variableName];
  if (configuredPath && !existsSync(configuredPath))
    throw new Error(`${variableName} is ${configuredPath}, which does not exist.`);
  const candidatePaths = names.flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((directory) => join(directory, name)),
  );
  return configuredPath || [...candidatePaths, fallbackPath].find((path) => existsSync(path));
}

export const findChromium = () => findExecutable('HEARSAY_BROWSER', CHROMIUM_NAMES, chromium.executablePath());

/** A stock Firefox, which Puppeteer drives through WebDriver BiDi. */
export const findFirefox = () =>
  findExecutable('HEARSAY_FIREFOX', FIREFOX_NAMES, '/Applications/Firefox.app/Contents/MacOS/firefox');

export const launchOptions = {
  executablePath: findChromium(),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
};
