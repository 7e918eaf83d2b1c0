import { render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeAll, expect, test, vi } from 'vitest';
import { PRESETS } from '../../../src/core/model/presets';
import { RULES } from '../../../src/core/normalization/rules/registry';
import type { Study } from '../../../src/core/model/study';
import { startScoring, useResults } from '../../../src/state/results';
import { useWorkspace } from '../../../src/state/workspace';
import { NormalizationPanel } from '../../../src/ui/normalization/NormalizationPanel';
import { RuleAblationPanel } from '../../../src/ui/normalization/RuleAblationPanel';
import { localPool, createTestSettings, createTestStudy } from '../../support/studies';
import { openScoredStudy } from '../../support/workspace';

const LONG_TIMEOUT = { timeout: 20_000 };
const study = createTestStudy([['We sold 25 cars', 'we sold twenty five cars', 'We sold 25 cards']]);
const getSettings = () => useWorkspace.getState().settings;
const getRuleCheckbox = (name: string) => screen.getByRole('checkbox', { name });

beforeAll(startScoring);

function renderPanel(initialStudy: Study = study, settings = createTestSettings()) {
  useWorkspace.setState({ study: initialStudy, settings, past: [], future: [] });
  render(<NormalizationPanel />);
  return userEvent.setup();
}

test('every rule is a checkbox named by its label, and the preset follows them', async () => {
  const user = renderPanel();
  for (const { id, label } of RULES)
    expect(getRuleCheckbox(label)).toHaveProperty('checked', PRESETS.standard.rules.includes(id));
  await user.click(getRuleCheckbox('Ignore case'));
  expect(getSettings().rules).not.toContain('case');
  expect(screen.getByLabelText('Preset')).toHaveDisplayValue('Custom');
  await user.selectOptions(screen.getByLabelText('Preset'), 'Basic');
  expect(getSettings().rules).toEqual(PRESETS.basic.rules);
});

test('a rule has its example and its effect', async () => {
  renderPanel();
  await waitFor(
    () => expect(getRuleCheckbox('Ignore case')).toHaveAccessibleDescription(/New York = new york −12\.5/),
    LONG_TIMEOUT,
  );
});

test('no effect is computed while scores are awaited', async () => {
  const scoredStudy = createTestStudy([['A b', 'a b']]);
  useWorkspace.setState({ study: scoredStudy });
  await waitFor(() => {
    const { scores, progress } = useResults.getState();
    expect(scores?.plan.study).toBe(scoredStudy);
    expect(progress).toBeNull();
  }, LONG_TIMEOUT);
  useResults.setState({ progress: { label: 'Scoring', fraction: 0 } });
  vi.useFakeTimers();
  const submit = vi.spyOn(localPool, 'submit');
  render(<NormalizationPanel />);
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  expect(submit).not.toHaveBeenCalled();
});

test('it asks for a language that it has only guessed', async () => {
  const user = renderPanel(
    createTestStudy([['hello', 'um hello']]),
    createTestSettings('standard', { language: null }),
  );
  await screen.findByText(/Is this English\?/, {}, LONG_TIMEOUT);
  expect(getRuleCheckbox('Remove fillers')).toHaveAccessibleDescription(/Waits until/);
  await user.click(screen.getByRole('button', { name: 'Yes' }));
  expect(getSettings().language).toBe('en');
});

test('any language can be named, and the rules that it lacks say so', async () => {
  const user = renderPanel();
  await user.selectOptions(screen.getByLabelText('Language'), 'Another…');
  await user.type(await screen.findByLabelText('Name or BCP 47 tag', {}, LONG_TIMEOUT), 'Swahili{Enter}');
  expect(getSettings().language).toBe('sw');
  expect(getRuleCheckbox('Remove fillers')).toHaveAccessibleDescription(/for Swahili/);
});

test('only a column of languages is offered as one', async () => {
  const user = renderPanel(
    createTestStudy(
      [
        ['a', 'a'],
        ['b', 'b'],
      ],
      [
        { spoken: 'Telugu', kind: 'lecture' },
        { spoken: 'hi', kind: 'call' },
      ],
    ),
  );
  expect(screen.queryByRole('option', { name: /kind/ })).toBeNull();
  await user.selectOptions(screen.getByLabelText('Language'), 'From column “spoken”');
  expect(getSettings().languageColumn).toBe('spoken');
});

test('a word misdetected as a speaker label can be unchecked', async () => {
  const user = renderPanel(createTestStudy([['Anna: hello\nAnna: again', 'anna hello anna again']]));
  await user.click(await screen.findByRole('button', { name: 'Found: Anna' }, LONG_TIMEOUT));
  await user.click(await screen.findByRole('checkbox', { name: 'Anna' }, LONG_TIMEOUT));
  expect(getSettings().keptLabels).toEqual(['Anna']);
});

test('a list is pasted from a spreadsheet, counted, edited in place and undone', async () => {
  const user = renderPanel();
  await user.click(screen.getByRole('button', { name: /^Your lists/ }));
  await user.click(await screen.findByRole('radio', { name: 'Treat as equal' }, LONG_TIMEOUT));
  await user.click(await screen.findByLabelText('One form', {}, LONG_TIMEOUT));
  await user.paste('cars\tcards\nJon\tJohn\nalone\n');
  await screen.findByText(/Added 2 entries.*“alone”/, {}, LONG_TIMEOUT);
  const getUsageCounts = () =>
    within(screen.getByRole('table'))
      .getAllByRole('cell')
      .map((cell) => cell.textContent)
      .filter(Boolean);
  await waitFor(() => expect(getUsageCounts()).toEqual(['1', '0']), LONG_TIMEOUT);

  await user.type(screen.getByLabelText('Entry 2, cell 3'), 'Joan{Escape}');
  expect(screen.getByLabelText('Entry 2, cell 3')).toHaveValue('');
  await user.type(screen.getByLabelText('Entry 2, cell 3'), 'Jonn{Enter}');
  await user.click(screen.getByRole('button', { name: 'Remove cars = cards' }));
  expect(getSettings().equivalents).toEqual([['Jon', 'John', 'Jonn']]);
  await user.click(screen.getByRole('button', { name: 'Undo' }));
  expect(getSettings().equivalents).toHaveLength(2);
});

test('the ablation reports when the ranking changes', async () => {
  await openScoredStudy(study);
  render(<RuleAblationPanel />);
  expect(await screen.findByText('A passes B, taking the lead.', {}, LONG_TIMEOUT)).toBeVisible();
});
