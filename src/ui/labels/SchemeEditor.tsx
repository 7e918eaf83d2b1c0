import { Download, Trash2, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LabelScheme } from '../../core/model/labeling';
import {
  addLabels,
  getSchemeRows,
  isLabelUsed,
  parseName,
  renameLabel,
  replaceLabels,
} from '../../core/review/labeling/scheme';
import { countTags } from '../../core/review/notes';
import { editLabeling, importSchemeFile, runLabelingAction, useLabeling } from '../../state/labeling';
import { useWorkspace } from '../../state/workspace';
import { Button, IconButton } from '../controls/Button';
import { Checkbox } from '../controls/fields';
import { FileButton } from '../controls/FileButton';
import { Section } from '../controls/Section';
import { downloadRows } from '../review/downloads';
import { LABEL_KEYS } from './label-keys';
import styles from './labels.module.css';
import { NameForm } from './NameForm';

function editScheme(changes: Partial<LabelScheme>): void {
  editLabeling('changing the label scheme', (labeling) => ({
    ...labeling,
    scheme: { ...labeling.scheme, ...changes },
  }));
}

function addNames(names: string[]): void {
  const labels = names.map((name) => ({ name: parseName(name), isHarmless: false }));
  editLabeling('adding labels', (labeling) => addLabels(labeling, labels));
}

function commitName(input: HTMLInputElement, oldName: string): void {
  const text = input.value;
  input.value = oldName;
  if (text === oldName) return;
  void runLabelingAction(() =>
    editLabeling('renaming a label', (labeling) => renameLabel(labeling, oldName, parseName(text))),
  );
}

export function SchemeEditor(): ReactNode {
  const study = useWorkspace((workspace) => workspace.study);
  const labeling = useLabeling();
  const { labels, hasSeverity } = labeling.scheme;
  const newTags = countTags(study).flatMap(([tag]) => (labels.some(({ name }) => name === tag) ? [] : tag));
  return (
    <Section
      title="Label scheme"
      description="It is saved with the study. The results also give the error rate without the harmless labels."
      controls={
        <>
          <FileButton
            icon={Upload}
            accept=".csv,.tsv,.txt,.xlsx"
            onFiles={([file]) =>
              void runLabelingAction(() => importSchemeFile(file!), `${file!.name} was not imported. `)
            }
          >
            Import
          </FileButton>
          <Button icon={Download} onClick={() => downloadRows(study, 'label-scheme', getSchemeRows(labeling.scheme))}>
            Export
          </Button>
        </>
      }
    >
      <ol className={styles.scheme}>
        {labels.map(({ name, isHarmless }, index) => (
          <li key={name} className={`row ${styles.schemeLabel}`}>
            <kbd>{LABEL_KEYS[index]}</kbd>
            <input
              dir="auto"
              aria-label={`Name of label ${index + 1}`}
              defaultValue={name}
              onBlur={({ target }) => commitName(target, name)}
              onKeyDown={({ key, currentTarget }) => {
                if (key === 'Escape') currentTarget.value = name;
                if (key === 'Escape' || key === 'Enter') currentTarget.blur();
              }}
            />
            <Checkbox
              aria-label={`${name} is harmless`}
              checked={isHarmless}
              onChange={(checked) => editScheme({ labels: labels.with(index, { name, isHarmless: checked }) })}
            >
              harmless
            </Checkbox>
            <IconButton
              icon={Trash2}
              label={
                isLabelUsed(labeling, name) ? `${name} is in use; rename it to merge it with another` : `Remove ${name}`
              }
              disabled={isLabelUsed(labeling, name)}
              onClick={() =>
                editLabeling('removing a label', (current) => replaceLabels(current, labels.toSpliced(index, 1)))
              }
            />
          </li>
        ))}
      </ol>
      <div className="row">
        <NameForm label="New label" submitLabel="Add" onSubmit={(name) => addNames([name])} />
        {newTags.length > 0 && (
          <Button onClick={() => void runLabelingAction(() => addNames(newTags))}>Add the tags of your notes</Button>
        )}
      </div>
      <Checkbox checked={hasSeverity} onChange={(checked) => editScheme({ hasSeverity: checked })}>
        Also record a severity
      </Checkbox>
    </Section>
  );
}
