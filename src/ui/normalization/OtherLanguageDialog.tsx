import { useId, useState, type ReactNode } from 'react';
import { getLanguageName, findSupportedLanguage } from '../../core/languages/registry';
import { findLanguage, listNamedLanguages } from '../../core/languages/find-language';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';

const LANGUAGE_NAMES = listNamedLanguages()
  .map(([name]) => name)
  .sort();

function describeLanguageSupport(inputText: string, tag: string | null): string {
  if (tag === null)
    return inputText.trim() ? 'That is not a name or tag that Hearsay knows.' : 'Such as Polish, or pt-PT.';
  const rules = findSupportedLanguage(tag) ? 'with its own word lists' : 'without the rules that need word lists';
  return `${getLanguageName(tag)}, scored ${rules}.`;
}

interface OtherLanguageProps {
  onSelect: (tag: string) => void;
  onClose: () => void;
}

export default function OtherLanguageDialog({ onSelect, onClose }: OtherLanguageProps): ReactNode {
  const [inputText, setInputText] = useState('');
  const id = useId();
  const tag = findLanguage(inputText);
  return (
    <Dialog title="Another language or region" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (tag === null) return;
          onSelect(tag);
          onClose();
        }}
      >
        <div className="row">
          <label htmlFor={id}>Name or BCP 47 tag</label>
          <input id={id} list={`${id}-names`} value={inputText} onChange={({ target }) => setInputText(target.value)} />
          <Button type="submit" variant="primary" disabled={tag === null}>
            Use it
          </Button>
        </div>
        <datalist id={`${id}-names`}>
          {LANGUAGE_NAMES.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </datalist>
      </form>
      <p role="status" className="muted">
        {describeLanguageSupport(inputText, tag)}
      </p>
    </Dialog>
  );
}
