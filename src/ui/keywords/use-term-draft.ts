import { useMemo, useState } from 'react';
import { formatTermList, parseTermList, type KeywordGroup } from '../../core/analysis/keywords/term-list';
import { changeSettings, useWorkspace } from '../../state/workspace';
import { useDebouncedEdit } from '../controls/use-debounced-edit';

interface TermDraft {
  text: string;
  setText: (text: string) => void;
  /** Commits the text to the settings immediately, bypassing the debounce. */
  commitDraft: () => void;
}

/** The keyword list as text. It stays as it was typed until something else, such as Undo, changes the list. */
export function useTermDraft(): TermDraft {
  const groups = useWorkspace(({ settings }) => settings.keywordGroups);
  const [draft, setDraft] = useState<{ text: string; baseGroups: KeywordGroup[] }>();
  const formattedText = useMemo(() => formatTermList(groups), [groups]);
  const { schedule, flush } = useDebouncedEdit();

  function commitText(text: string): void {
    const keywordGroups = parseTermList(text);
    if (JSON.stringify(keywordGroups) === JSON.stringify(useWorkspace.getState().settings.keywordGroups)) return;
    setDraft({ text, baseGroups: keywordGroups });
    changeSettings('editing the keywords', { keywordGroups }, { coalesce: true });
  }

  return {
    text: draft?.baseGroups === groups ? draft.text : formattedText,
    setText(text) {
      schedule(() => commitText(text));
      setDraft({ text, baseGroups: groups });
    },
    commitDraft: flush,
  };
}
