import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { getMetricCard, expect, openView, pickDirectory, waitUntilIdle, test, writeDirectory } from './support/app';

const REFERENCE =
  'Agent: Welcome to Zentara, how can I help?\nCustomer: Please cancel my account.\nAgent: One moment.\nCustomer: Thank you.';
const HYPOTHESES = {
  keen: 'Welcome to Zentara, how can I help? Please cancel my account. One moment. Thank you.',
  deaf: 'Welcome to centaur how can I help? Please counsel my account. Thank you.',
};

async function openCalls(page: Page) {
  const calls = [1, 2, 3, 4, 5, 6].flatMap((call) =>
    Object.entries({ reference: REFERENCE, ...HYPOTHESES }).map(([directory, text]) => [
      `${directory}/call${call}.txt`,
      text,
    ]),
  );
  await page.goto('./');
  await pickDirectory(page, writeDirectory(Object.fromEntries(calls)));
  await expect(getMetricCard(page).first()).toBeVisible();
  await openView(page, 'Overview');
  await waitUntilIdle(page);
}

async function expectAccessible(page: Page) {
  await waitUntilIdle(page);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test('the Overview opens with a verdict, backed by intervals and a paired test', async ({ page }) => {
  await openCalls(page);
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText(
    'keen makes 26.7 fewer errors per 100 words than deaf',
  );
  await expect(getMetricCard(page).last().getByTitle('95% interval')).toContainText(' to ');
  await page.getByRole('radio', { name: 'Certainty' }).check();
  await expect(page.getByRole('figure', { name: 'Word error rate with 95% intervals' })).toBeVisible();
  await expect(page.getByRole('table', { name: 'Paired tests' })).toContainText('Clearly better');
  await expectAccessible(page);
});

test('a breakdown by speaker leads to the diff and back; a refused segmentation can be left', async ({ page }) => {
  await openCalls(page);
  await page.getByRole('radio', { name: 'Breakdown' }).check();
  await page.getByLabel('By', { exact: true }).selectOption('Speaker');
  const customer = page.getByRole('row', { name: /^Customer 36/ });
  await expectAccessible(page);
  await customer.getByRole('button', { name: '16.7%' }).click();
  await expect(page.locator('[data-edit=substitution]', { hasText: 'counsel' })).toBeVisible();
  await page.goBack();
  await expect(customer).toBeVisible();

  await waitUntilIdle(page);
  const verdictAsGiven = await page.getByRole('region', { name: 'Verdict' }).textContent();
  await page.getByRole('radio', { name: 'Line by line' }).check();
  await expect(page.getByRole('alert')).toContainText('the reference has 4 lines');
  await page.getByRole('radio', { name: 'Rows joined' }).check();
  await expect(page.getByRole('alert')).toBeHidden();
  await waitUntilIdle(page);
  await expect(page.getByRole('region', { name: 'Verdict' })).toHaveText(verdictAsGiven!);
});

test('an opened card lists the missed sentences, and keeps its setting focused while rescoring', async ({ page }) => {
  await openCalls(page);
  await page.getByRole('button', { name: 'All metrics' }).click();
  await page.getByRole('dialog').getByLabel('Engine').selectOption('deaf');
  await getMetricCard(page, 'Sentence error rate').getByRole('button', { name: 'Sentence error rate' }).click();
  await page.getByRole('button', { name: 'Sentences missed whole: 6' }).click();
  await expect(page.getByRole('table', { name: 'Sentences missed whole' }).locator('mark').first()).toHaveText(
    'One moment.',
  );
  const setting = page.getByRole('checkbox', { name: /invented sentence/ });
  await setting.check();
  await expect(page.getByText('+ 0 invented) ÷')).toBeVisible();
  await expect(setting).toBeFocused();
  await expectAccessible(page);
});

test('keywords and events are scored as they are typed, and are encoded in the link', async ({ page, context }) => {
  await openCalls(page);
  await openView(page, 'Keywords');
  await page.getByRole('textbox', { name: 'Terms' }).fill('Zentara\naccount\n[event: Leaving]\ncancel my account');
  await expect(page.getByRole('row', { name: 'deaf 66.7% 50.0% 100.0% 6 6 0' })).toBeVisible();
  await expect(page.getByRole('table', { name: 'Events' })).toContainText('Leaving');
  await expectAccessible(page);
  await page
    .getByRole('row', { name: /^Zentara/ })
    .getByRole('button', { name: '0.0%', exact: true })
    .click();
  await expect(page.getByRole('dialog')).toContainText('Written instead: “centaur” ×6');
  await expectAccessible(page);

  const colleaguePage = await (await context.browser()!.newContext()).newPage();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Share' }).click();
  await colleaguePage.goto(await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue());
  await colleaguePage.getByRole('textbox', { name: 'Reference', exact: true }).fill('Zentara account');
  await colleaguePage.getByRole('textbox', { name: 'Hypothesis', exact: true }).fill('Zentara amount');
  await expect(getMetricCard(colleaguePage, 'Keyword F1')).toContainText('66.7%');
  await colleaguePage.context().close();
});
