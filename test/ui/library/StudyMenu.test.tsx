import 'fake-indexeddb/auto';
import { render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterAll, expect, test } from 'vitest';
import { openNewStudy } from '../../../src/state/open-study';
import { startAutosave } from '../../../src/state/storage/active-study';
import { useWorkspace } from '../../../src/state/workspace';
import { StudyMenu } from '../../../src/ui/library/StudyMenu';
import { createTestStudy } from '../../support/studies';

const LONG_TIMEOUT = { timeout: 20_000 };
const findButton = (name: string | RegExp) => screen.findByRole('button', { name }, LONG_TIMEOUT);

afterAll(startAutosave());

test('studies are listed, renamed by keyboard, deleted, restored and opened', async () => {
  const user = userEvent.setup();
  for (const name of ['First', 'Second']) openNewStudy({ ...createTestStudy([[name, name]]), name });
  render(<StudyMenu />);
  await user.click(await findButton(/Second Saved in this browser/));

  await user.click(await findButton('Rename First'));
  await user.keyboard('Dropped{Escape}');
  await user.click(await findButton('Rename First'));
  await user.keyboard('Pilot{Enter}');
  expect(await findButton('Rename Pilot')).toHaveFocus();

  await user.click(await findButton('Delete Pilot'));
  const undoButton = await findButton('Undo deleting Pilot');
  await waitFor(() => expect(undoButton).toHaveFocus(), LONG_TIMEOUT);
  await user.keyboard('{Enter}');
  await user.click(await findButton('Pilot'));
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull(), LONG_TIMEOUT);
  expect(useWorkspace.getState().study).toMatchObject({
    name: 'Pilot',
    recordings: [{ reference: { text: 'First' } }],
  });
});
