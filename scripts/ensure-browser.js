import { spawnSync } from 'node:child_process';
import { findChromium, findFirefox } from './find-browser.js';

const runCommand = (command) => spawnSync(command, { shell: true, stdio: 'inherit' });

const missingPackages = [!findChromium() && 'chromium', !findFirefox() && 'firefox-esr'].filter(Boolean);
if (missingPackages.length > 0 && process.getuid?.() === 0) {
  runCommand(`apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y ${missingPackages.join(' ')}`);
}
if (!findChromium()) runCommand('npx playwright install chromium');
if (!findChromium()) {
  console.error('The browser tests need Chrome or Chromium. Install one, or set HEARSAY_BROWSER to its path.');
  process.exitCode = 1;
}
if (!findFirefox()) {
  console.error('The browser tests need Firefox. Install it, or set HEARSAY_FIREFOX to its path.');
  process.exitCode = 1;
}
