import { useMemo, useState, type ReactNode } from 'react';
import { formatLanguages } from '../../core/comparison/language-notes';
import { LANGUAGES, getLanguageName } from '../../core/languages/registry';
import type { LanguageChoice } from '../../core/languages/language';
import { findLanguage } from '../../core/languages/find-language';
import { getMetadataColumns, getMetadataValue, type Recording } from '../../core/model/study';
import { changeSettings, useWorkspace } from '../../state/workspace';
import { Button } from '../controls/Button';
import { Select } from '../controls/fields';
import { createLazyComponent } from '../controls/lazy-component';
import styles from './normalization.module.css';
import { useLanguage, usePlanLanguages } from './use-language';

const OtherLanguageDialog = createLazyComponent(() => import('./OtherLanguageDialog'));

const DETECT_VALUE = '';
const OTHER_VALUE = '?';
const COLUMN_PREFIX = 'column:';
const MAX_SAMPLED_RECORDINGS = 40;

/** Returns the metadata columns in which most values are languages. */
function findLanguageColumns(recordings: Recording[]): string[] {
  const step = Math.ceil(recordings.length / MAX_SAMPLED_RECORDINGS);
  const sample = recordings.filter((_, index) => index % step === 0);
  return getMetadataColumns(sample).filter((column) => {
    const values = sample.map((recording) => getMetadataValue(recording, column)).filter(Boolean);
    return values.filter(findLanguage).length > values.length / 2;
  });
}

function setLanguage(language: string | null): void {
  changeSettings('choosing the language', { language, languageColumn: null });
}

function describeDetected({ tag, sure }: LanguageChoice, isMultilingual: boolean): string {
  return isMultilingual ? 'Several (detected)' : `${getLanguageName(tag)} (${sure ? 'detected' : 'a guess'})`;
}

export function LanguagePicker(): ReactNode {
  const selectedTag = useWorkspace(({ settings }) => settings.language);
  const column = useWorkspace(({ settings }) => settings.languageColumn);
  const recordings = useWorkspace(({ study }) => study.recordings);
  const language = useLanguage();
  const languages = usePlanLanguages();
  const isMultilingual = languages.some(({ tag }) => tag !== languages[0]!.tag);
  const [isDialogOpen, setDialogOpen] = useState(false);
  const columns = useMemo(() => findLanguageColumns(recordings), [recordings]);

  const detected = selectedTag === null && language;
  const tags = new Set([...LANGUAGES.map(({ tag }) => tag), ...(selectedTag === null ? [] : [selectedTag])]);
  const choices = [
    {
      value: DETECT_VALUE,
      label: detected && column === null ? describeDetected(detected, isMultilingual) : 'Detect it',
    },
    ...[...new Set([...columns, ...(column === null ? [] : [column])])].map((name) => ({
      value: COLUMN_PREFIX + name,
      label: `From column “${name}”`,
    })),
    ...[...tags]
      .map((value) => ({ value, label: getLanguageName(value) }))
      .sort((a, b) => a.label.localeCompare(b.label)),
    { value: OTHER_VALUE, label: 'Another…' },
  ];

  function handleChange(value: string): void {
    if (value === OTHER_VALUE) setDialogOpen(true);
    else if (value.startsWith(COLUMN_PREFIX))
      changeSettings('choosing the language', { languageColumn: value.slice(COLUMN_PREFIX.length) });
    else setLanguage(value === DETECT_VALUE ? null : value);
  }

  return (
    <div className={styles.picker}>
      <Select
        label="Language"
        value={column === null ? (selectedTag ?? DETECT_VALUE) : COLUMN_PREFIX + column}
        choices={choices}
        onChange={handleChange}
      />
      {(column !== null || isMultilingual) && languages.length > 0 && (
        <p className="muted small">Recordings are scored as {formatLanguages(languages)}.</p>
      )}
      {column === null && !isMultilingual && language?.sure === false && (
        <div className={styles.question}>
          <p>Is this {getLanguageName(language.tag)}? Rules that delete words wait until you say.</p>
          <Button onClick={() => setLanguage(language.tag)}>Yes</Button>
        </div>
      )}
      {isDialogOpen && <OtherLanguageDialog onSelect={setLanguage} onClose={() => setDialogOpen(false)} />}
    </div>
  );
}
