import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { useWorkspace } from '../../../src/state/workspace';
import { ForgivenPairs } from '../../../src/ui/review/ForgivenPairs';
import { createTestSettings } from '../../support/studies';

test('forgiven pairs are listed newest first, and each can count again', async () => {
  const equivalents = [
    ['Jon', 'John'],
    ['grey', 'gray'],
  ];
  useWorkspace.setState({ settings: createTestSettings('standard', { equivalents, ignored: ['like'] }) });
  render(<ForgivenPairs />);
  expect(screen.getByRole('table')).toHaveTextContent(/grey = gray.*Jon = John.*likeIgnored/);
  await userEvent.click(screen.getAllByRole('button', { name: 'Count again' })[0]!);
  expect(useWorkspace.getState().settings).toMatchObject({ equivalents: [['Jon', 'John']], ignored: ['like'] });
});
