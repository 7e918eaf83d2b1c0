import { ListPlus, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { suggestKeywords } from '../../core/analysis/keywords/suggestions';
import { readTermFile } from '../../core/analysis/keywords/term-file';
import { mergeGroups, type KeywordGroup } from '../../core/analysis/keywords/term-list';
import { getErrorMessage } from '../../core/utils/input-error';
import type { Plan } from '../../core/comparison/plan';
import type { Runner } from '../../core/comparison/runner';
import { formatQuantity, formatList } from '../../core/utils/format';
import { showNotice } from '../../state/notices';
import { changeSettings, useWorkspace } from '../../state/workspace';
import { Button } from '../controls/Button';
import { FileButton } from '../controls/FileButton';
import { Section } from '../controls/Section';
import styles from './keywords.module.css';
import { useTermDraft } from './use-term-draft';
import { runRequest } from '../../state/runner';

export const TERM_EDITOR_ID = 'keyword-terms';

const PLACEHOLDER_TEXT =
  '[Products]\nXfinity\nNew York pass\n\n[event: About to cancel]\ncancel my account\nclose my account';

const countTerms = (groups: KeywordGroup[]): number => groups.reduce((sum, { terms }) => sum + terms.length, 0);

function formatSummary(groups: KeywordGroup[]): string {
  if (groups.length === 0) return 'See which engines get the words that matter right.';
  const keywords = groups.filter(({ event }) => !event);
  const eventCount = groups.length - keywords.length;
  const parts = [
    ...(keywords.length > 0
      ? [formatQuantity(countTerms(keywords), 'term') + (keywords.length > 1 ? ` in ${keywords.length} groups` : '')]
      : []),
    ...(eventCount > 0 ? [formatQuantity(eventCount, 'event')] : []),
  ];
  return `${formatList(parts)}. The list travels in the link.`;
}

function addGroups(newGroups: KeywordGroup[], emptyMessage: string): void {
  const previousGroups = useWorkspace.getState().settings.keywordGroups;
  const keywordGroups = mergeGroups([...previousGroups, ...newGroups]);
  const addedCount = countTerms(keywordGroups) - countTerms(previousGroups);
  if (addedCount > 0)
    changeSettings(
      'adding keywords',
      { keywordGroups },
      { announcement: `Added ${formatQuantity(addedCount, 'term')}.` },
    );
  else showNotice({ text: emptyMessage });
}

export function TermEditor({ plan }: { plan: Plan }): ReactNode {
  const groups = useWorkspace(({ settings }) => settings.keywordGroups);
  const { text, setText, commitDraft } = useTermDraft();
  const [isBusy, setBusy] = useState(false);

  function addLoadedGroups(loadGroups: (runner: Runner) => Promise<KeywordGroup[]>, emptyMessage: string): void {
    setBusy(true);
    runRequest(loadGroups)
      .then((loadedGroups) => {
        commitDraft();
        addGroups(loadedGroups, emptyMessage);
      })
      .catch((error: unknown) => showNotice({ tone: 'error', text: getErrorMessage(error) }))
      .finally(() => setBusy(false));
  }
  const importTermFile = ([file]: File[]): void =>
    addLoadedGroups(
      async (runner) => readTermFile(runner, { name: file!.name, bytes: new Uint8Array(await file!.arrayBuffer()) }),
      'Every term in that file is already listed.',
    );
  const addSuggestedTerms = (): void =>
    addLoadedGroups(
      (runner) => suggestKeywords(runner, plan),
      'The references have no other names, acronyms, numbers or rare terms.',
    );

  return (
    <Section
      title="Keywords"
      description={formatSummary(groups)}
      controls={
        <>
          <FileButton icon={Upload} accept=".txt,.csv,.tsv,.xlsx" disabled={isBusy} onFiles={importTermFile}>
            Add from a file
          </FileButton>
          <Button icon={ListPlus} aria-busy={isBusy} disabled={isBusy} onClick={addSuggestedTerms}>
            Add the reference’s names, numbers and rare terms
          </Button>
        </>
      }
    >
      <div className={styles.editor}>
        <textarea
          id={TERM_EDITOR_ID}
          aria-label="Terms"
          dir="auto"
          rows={groups.length === 0 ? 7 : 5}
          spellCheck={false}
          placeholder={PLACEHOLDER_TEXT}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onBlur={commitDraft}
        />
        <ul className="muted">
          <li>One term to a line, or separated by commas.</li>
          <li>
            <code>[Products]</code> starts a group.
          </li>
          <li>
            <code>[event: About to cancel]</code> starts an event: a recording has it if any of its phrases occurs.
          </li>
          <li>Terms follow the same rules as the transcripts, so “JPMorgan” finds “JP Morgan”.</li>
        </ul>
      </div>
    </Section>
  );
}
