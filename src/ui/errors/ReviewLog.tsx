import { Download, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { getRangeContext, listCorrections, listNotes, type AnnotationEntry } from '../../core/review/entries';
import { setSuggestionRejected } from '../../core/analysis/errors/equivalences';
import { getCorrectionRows, getNoteRows, getReferenceRows } from '../../core/review/export';
import type { Correction, ReviewNote } from '../../core/model/review';
import { countTags } from '../../core/review/notes';
import { findDiffLocation } from '../../core/review/plan-annotations';
import type { Plan } from '../../core/comparison/plan';
import type { Study } from '../../core/model/study';
import { truncateText } from '../../core/utils/format';
import { showNotice } from '../../state/notices';
import { openDiff } from '../../state/route';
import { useWorkspace } from '../../state/workspace';
import { useViewState } from '../../state/view-state';
import { Button } from '../controls/Button';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { Select } from '../controls/fields';
import { Section } from '../controls/Section';
import { changeStudy, undoCorrection } from '../review/actions';
import { ForgivenPairs } from '../review/ForgivenPairs';
import { ReferenceExportDialog } from '../review/ReferenceExportDialog';
import { WordChange, ChangeInContext } from '../review/WordChange';
import { downloadCorrectedReferences, downloadRows } from '../review/downloads';
import { NoteButtons, NoteText } from '../review/AnnotationList';
import styles from './errors.module.css';

interface LogProps {
  plan: Plan;
  study: Study;
}

function RecordingLink({ plan, entry }: { plan: Plan; entry: AnnotationEntry<ReviewNote | Correction> }): ReactNode {
  const { annotations, range } = entry;
  if (!range) return <bdi>{annotations.recording}</bdi>;
  const openInDiff = (): void => {
    const diffLocation = findDiffLocation(plan, annotations, range.start);
    if (diffLocation) openDiff({ ...('engine' in entry && { engine: entry.engine }), ...diffLocation });
    else showNotice({ text: 'That transcript is left out of the scores, so the diff cannot show it.' });
  };
  return (
    <Button variant="link" title={`Open ${annotations.recording} in the diff`} onClick={openInDiff}>
      <bdi>{annotations.recording}</bdi>
    </Button>
  );
}

function EntryWords({
  plan,
  entry,
  referenceText,
  hypothesisText,
}: {
  plan: Plan;
  entry: AnnotationEntry<ReviewNote | Correction>;
  referenceText: string;
  hypothesisText: string;
}): ReactNode {
  const pair = {
    referenceText: truncateText(referenceText.trim(), 120),
    hypothesisText: truncateText(hypothesisText.trim(), 120),
  };
  if (entry.range)
    return (
      <ChangeInContext
        {...pair}
        {...getRangeContext(entry.annotations.text, entry.range)}
        language={plan.language.tag}
      />
    );
  return (
    <p>
      <WordChange {...pair} /> <span className={styles.outdated}>These words are gone</span>
    </p>
  );
}

function CorrectionsSection({ plan, study }: LogProps): ReactNode {
  const entries = listCorrections(study);
  const [isExportOpen, setExportOpen] = useState(false);
  const columns: TableColumn<AnnotationEntry<Correction>>[] = [
    { id: 'recording', header: 'Recording', renderCell: (entry) => <RecordingLink plan={plan} entry={entry} /> },
    {
      id: 'words',
      header: 'Original → corrected',
      renderCell: (entry) => (
        <EntryWords plan={plan} entry={entry} referenceText={entry.original.text} hypothesisText={entry.corrected} />
      ),
    },
    {
      id: 'revert',
      header: <span className="visually-hidden">Actions</span>,
      numeric: true,
      renderCell: ({ id, range }) => (
        <Button variant="quiet" icon={Undo2} onClick={() => undoCorrection(id)}>
          {range ? 'Revert' : 'Dismiss'}
        </Button>
      ),
    },
  ];
  return (
    <Section
      title="Corrections"
      description={
        entries.length === 0
          ? 'None yet. Correct the reference from any line in context, or from the diff.'
          : 'Each keeps its original.'
      }
      controls={
        <>
          <Button icon={Download} onClick={() => setExportOpen(true)}>
            Reference for Praat, ELAN or captions…
          </Button>
          {entries.length > 0 && (
            <>
              <Button icon={Download} onClick={() => downloadRows(study, 'corrections', getCorrectionRows(study))}>
                Corrections (CSV)
              </Button>
              <Button
                icon={Download}
                disabled={entries.every(({ range }) => !range)}
                onClick={() => downloadCorrectedReferences(study)}
              >
                Corrected reference (text)
              </Button>
              {study.recordings.length > 1 && (
                <Button icon={Download} onClick={() => downloadRows(study, 'reference', getReferenceRows(study))}>
                  Whole reference (CSV)
                </Button>
              )}
            </>
          )}
        </>
      }
    >
      {isExportOpen && <ReferenceExportDialog plan={plan} onClose={() => setExportOpen(false)} />}
      {entries.length > 0 && (
        <DataTable
          label="Corrections"
          columns={columns}
          rows={entries}
          getRowKey={({ id }) => id}
          visibleRowCount={10}
        />
      )}
    </Section>
  );
}

function NotesSection({ plan, study }: LogProps): ReactNode {
  const [selectedTag, setSelectedTag] = useViewState<string>('errors.noteTag', '', { isPrivate: true });
  const tags = countTags(study);
  const tag = tags.some(([name]) => name === selectedTag) ? selectedTag : '';
  const entries = listNotes(study).filter((note) => !tag || note.tags.includes(tag));
  const columns: TableColumn<AnnotationEntry<ReviewNote>>[] = [
    { id: 'recording', header: 'Recording', renderCell: (entry) => <RecordingLink plan={plan} entry={entry} /> },
    { id: 'engine', header: 'Engine', renderCell: ({ engine }) => <bdi>{engine}</bdi> },
    {
      id: 'note',
      header: 'Words and note',
      renderCell: (entry) => (
        <>
          <EntryWords
            plan={plan}
            entry={entry}
            referenceText={entry.referenceText}
            hypothesisText={entry.hypothesisText}
          />
          <NoteText note={entry} />
        </>
      ),
    },
    {
      id: 'actions',
      header: <span className="visually-hidden">Actions</span>,
      numeric: true,
      renderCell: (entry) => <NoteButtons note={entry} />,
    },
  ];
  const choices = [
    { value: '', label: 'All notes' },
    ...tags.map(([name, count]) => ({ value: name, label: `${name} (${count})` })),
  ];
  return (
    <Section
      title="Tags and comments"
      description={
        entries.length === 0
          ? 'None yet. Add one from any line in context, or from the diff.'
          : 'They stay on their words when the rules or the text change.'
      }
      controls={
        entries.length > 0 && (
          <>
            {tags.length > 0 && <Select label="Tag" value={tag} choices={choices} onChange={setSelectedTag} />}
            <Button icon={Download} onClick={() => downloadRows(study, 'notes', getNoteRows(study))}>
              Notes (CSV)
            </Button>
          </>
        )
      }
    >
      {entries.length > 0 && (
        <DataTable
          label="Tags and comments"
          columns={columns}
          rows={entries}
          getRowKey={({ id }) => id}
          visibleRowCount={10}
        />
      )}
    </Section>
  );
}

function RejectionsSection({ study }: { study: Study }): ReactNode {
  const pairs = study.review?.rejected.toReversed() ?? [];
  if (pairs.length === 0) return null;
  const columns: TableColumn<[string, string]>[] = [
    {
      id: 'pair',
      header: 'Pair',
      renderCell: ([first, second]) => (
        <span className={styles.error}>
          <bdi>{first}</bdi> <span className="muted">≠</span> <bdi>{second}</bdi>
        </span>
      ),
    },
    {
      id: 'restore',
      header: <span className="visually-hidden">Actions</span>,
      numeric: true,
      renderCell: ([referenceText, hypothesisText]) => (
        <Button
          variant="quiet"
          icon={Undo2}
          onClick={() =>
            changeStudy(
              'restoring a suggestion',
              (currentStudy) => setSuggestionRejected(currentStudy, { referenceText, hypothesisText }, false),
              'The pair is back in the queue.',
            )
          }
        >
          Suggest again
        </Button>
      ),
    },
  ];
  return (
    <Section title="Rejected suggestions" description="These pairs stay errors, and are not suggested again.">
      <DataTable
        label="Rejected suggestions"
        columns={columns}
        rows={pairs}
        getRowKey={(pair) => pair.join('\t')}
        visibleRowCount={10}
      />
    </Section>
  );
}

/** All of the user's corrections, notes and rejected suggestions, with controls to revert and export them. */
export function ReviewLog({ plan }: { plan: Plan }): ReactNode {
  const study = useWorkspace((workspace) => workspace.study);
  return (
    <>
      <CorrectionsSection plan={plan} study={study} />
      <NotesSection plan={plan} study={study} />
      <ForgivenPairs />
      <RejectionsSection study={study} />
    </>
  );
}
