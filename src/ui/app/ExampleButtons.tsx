import type { ReactNode } from 'react';
import { getErrorMessage } from '../../core/utils/input-error';
import { DEFAULT_SETTINGS } from '../../core/model/settings';
import { EXAMPLES } from '../../examples/examples';
import { showNotice } from '../../state/notices';
import { openNewStudy } from '../../state/open-study';
import { navigate } from '../../state/route';
import { useWorkspace } from '../../state/workspace';
import { Button } from '../controls/Button';

async function openExample(name: keyof typeof EXAMPLES): Promise<void> {
  try {
    const { study, keywordGroups } = (await EXAMPLES[name]()).default;
    openNewStudy(study, { ...DEFAULT_SETTINGS, rules: useWorkspace.getState().settings.rules, keywordGroups });
    navigate({ view: 'overview' });
  } catch (error) {
    showNotice({ tone: 'error', text: `The example could not be loaded: ${getErrorMessage(error)}` });
  }
}

export function ExampleButtons(): ReactNode {
  return (
    <div className="row">
      <Button variant="primary" onClick={() => void openExample('lectures')}>
        Try an example
      </Button>
      <Button onClick={() => void openExample('telugu')}>Try one in Telugu</Button>
      <Button onClick={() => void openExample('conversation')}>Try a conversation</Button>
    </div>
  );
}
