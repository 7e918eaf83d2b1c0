import AxeBuilder from '@axe-core/playwright';
import { expect, openView, pasteTranscripts, pickDirectory, test, waitUntilIdle, writeDirectory } from './support/app';

// Invented texts.
const OPENING = 'Good morning, what brings you here today?';
const ANSWER = `I have had a cough since the weekend and it keeps me awake at night, my chest feels tight when I climb the
  stairs, and yesterday evening I felt so dizzy that I had to sit down on the kitchen floor until my neighbour came`;
const CLOSING = 'It is not painful. Please rest at home, drink plenty of water and call us again if anything changes.';

function writeStudy() {
  const files: Record<string, string> = {};
  for (let index = 1; index <= 6; index++) {
    const text = `${OPENING} ${ANSWER}. ${CLOSING}`;
    files[`reference/visit${index}.txt`] = text;
    files[`current/visit${index}.txt`] = text.replace('cough', 'cuff');
    files[`upgrade/visit${index}.txt`] = index === 4 ? `${OPENING} ${CLOSING}` : text;
  }
  return writeDirectory(files);
}

test('an upgrade that drops an answer fails the gate, and Back restores the view’s choices', async ({ page }) => {
  await page.goto('/');
  await pickDirectory(page, writeStudy());
  await expect(page.getByRole('main', { name: 'Overview' })).toBeVisible();
  await openView(page, 'Compare');
  const gate = page.getByRole('region', { name: 'Gate' });
  await expect(gate.getByRole('heading')).toHaveText('The candidate fails the gate');
  await expect(gate.getByRole('list', { name: 'New failures' })).toHaveText(/^visit4 dropped 4\d words$/);
  const firstError = page.getByRole('list', { name: 'Critical errors' }).getByRole('listitem').first();
  await expect(firstError).toContainText('Dropped passage');
  await expect(firstError.locator('mark').first()).toContainText('my chest feels tight');

  for (const name of ['Critical errors', 'Metrics', 'Groups', 'Recordings']) {
    await page.getByRole('radio', { name }).check();
    await waitUntilIdle(page);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
  await expect(page.getByRole('table', { name: 'Change by Recording' }).getByRole('rowheader').first()).toContainText(
    'visit4',
  );

  await page.getByRole('button', { name: 'Swap the engines' }).click();
  await page.getByRole('radio', { name: 'Words' }).check();
  await expect(page.getByRole('radio', { name: 'Newly wrong (5)' })).toBeChecked();
  const occurrences = page.getByRole('list', { name: 'Occurrences of cough' });
  await occurrences.getByRole('button', { name: 'Candidate' }).first().click();
  await expect(page.locator('[data-edit="substitution"][aria-current]').first()).toContainText('cuff');

  await page.goBack();
  await expect(page.getByRole('combobox', { name: 'Baseline' })).toHaveValue('upgrade');
  await expect(occurrences.getByRole('listitem')).toHaveCount(5);
});

test('with one engine, the header does not offer Compare', async ({ page }) => {
  await page.goto('/');
  await pasteTranscripts(page, 'the cat sat', 'the hat sat');
  await expect(page.getByRole('group', { name: 'Word error rate', exact: true })).toContainText('33.3%');
  await expect(page.getByRole('navigation', { name: 'Views' }).getByRole('button', { name: 'Compare' })).toHaveCount(0);
});

test('Back restores the scroll offset of a long list, and nothing overflows a phone', async ({ page }) => {
  const files: Record<string, string> = {};
  for (let index = 1; index <= 40; index++) {
    files[`reference/visit${index}.txt`] = files[`current/visit${index}.txt`] = CLOSING;
    files[`upgrade/visit${index}.txt`] = CLOSING.replace('not ', '');
  }
  await page.goto('/');
  await pickDirectory(page, writeDirectory(files));
  await expect(page.getByRole('main', { name: 'Overview' })).toBeVisible();
  await openView(page, 'Compare');
  const list = page.getByRole('group', { name: 'Critical errors, scrollable' });
  await list.evaluate((element) => element.scrollTo(0, 2000));
  const link = list.locator('[aria-posinset="22"]').getByRole('button', { name: 'Candidate' });
  await link.scrollIntoViewIfNeeded();
  await link.click();
  await expect(page.getByRole('main', { name: 'Diff' })).toBeVisible();
  await page.goBack();
  await expect(link).toBeInViewport();

  await page.setViewportSize({ width: 390, height: 800 });
  for (const name of ['Critical errors', 'Recordings', 'Words', 'Groups']) {
    await page.getByRole('radio', { name }).check();
    await waitUntilIdle(page);
    const overflows = await page
      .locator('html, main [aria-label$=scrollable]')
      .evaluateAll((elements) => elements.map((element) => element.scrollWidth - element.clientWidth));
    expect(Math.max(...overflows), name).toBe(0);
  }
});
