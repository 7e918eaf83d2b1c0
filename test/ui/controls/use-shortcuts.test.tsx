import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { useShortcuts } from '../../../src/ui/controls/use-shortcuts';

function Harness({ handledKeys }: { handledKeys: string[] }) {
  const keys = ['n', 'j', 'F', '1', '[', '?', 'Mod+z', 'ArrowDown'];
  useShortcuts(Object.fromEntries(keys.map((key) => [key, () => void handledKeys.push(key)])));
  return (
    <>
      <select aria-label="Engine" />
      <input aria-label="Search" />
    </>
  );
}

function renderHarness() {
  const handledKeys: string[] = [];
  render(<Harness handledKeys={handledKeys} />);
  return handledKeys;
}

test.each([
  ['Russian', { key: 'т', code: 'KeyN' }, ['n']],
  ['Telugu', { key: 'ల', code: 'KeyN' }, ['n']],
  ['Arabic with Shift', { key: '؟', code: 'Slash', shiftKey: true }, ['?']],
  ['Greek with Shift', { key: 'Φ', code: 'KeyF', shiftKey: true }, ['F']],
  ['Persian digits', { key: '۱', code: 'Digit1' }, ['1']],
  ['Russian with Ctrl', { key: 'я', code: 'KeyZ', ctrlKey: true }, ['Mod+z']],
  ['a Japanese input method', { key: 'Process', code: 'KeyN' }, ['n']],
  ['Dvorak', { key: 'j', code: 'KeyC' }, ['j']],
  ['Dvorak, unbound', { key: 'b', code: 'KeyN' }, []],
])('resolves a key of %s', (_, event, expected) => {
  const handledKeys = renderHarness();
  fireEvent.keyDown(document.body, event);
  expect(handledKeys).toEqual(expected);
});

test('a focused select yields letters to shortcuts and keeps its arrow keys', () => {
  const handledKeys = renderHarness();
  expect(fireEvent.keyDown(screen.getByLabelText('Engine'), { key: 'n' })).toBe(false);
  expect(fireEvent.keyDown(screen.getByLabelText('Engine'), { key: 'ArrowDown' })).toBe(true);
  fireEvent.keyDown(screen.getByLabelText('Search'), { key: 'j' });
  expect(handledKeys).toEqual(['n']);
});
