import { measureFirstScreenKilobytes } from '../bench/first-screen.js';
import { expect, test } from './support/app';

test('the first screen loads under 150 kB of gzipped JavaScript', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('textbox', { name: 'Reference', exact: true }).waitFor();
  const kilobytes = await measureFirstScreenKilobytes(page);
  expect(kilobytes).toBeGreaterThan(0);
  expect(kilobytes).toBeLessThan(150);
});
