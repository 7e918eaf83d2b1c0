import type { ReactNode } from 'react';
import { getTagRole, type TagRole } from '../../core/normalization/rules/unintelligible';
import { formatCount, NO_VALUE } from '../../core/utils/format';
import { useResults } from '../../state/results';
import { changeSettings, useWorkspace } from '../../state/workspace';
import { Callout } from '../controls/Callout';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { Dialog } from '../controls/Dialog';
import { Checkbox } from '../controls/fields';
import { ProgressIndicator } from '../controls/job-status';
import { useUsage } from './use-usage';

const ROLE_DESCRIPTIONS: Record<TagRole, string> = {
  absorbs: 'Absorbs up to four words',
  optional: 'Its words are optional',
  ignored: 'Absorbs nothing',
};

export default function ReferenceTagsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const overrides = useWorkspace(({ settings }) => settings.tagOverrides);
  const hasRecordings = useResults(({ plan }) => Boolean(plan?.recordings.length));
  const { usage, error } = useUsage();
  const tags = [...new Set([...(usage?.tags.keys() ?? []), ...overrides.map(({ tag }) => tag)])];

  function setAbsorbs(tag: string, absorbs: boolean): void {
    const others = overrides.filter((override) => override.tag !== tag);
    const isDefault = absorbs === (getTagRole(tag, []) === 'absorbs');
    changeSettings('changing a tag', { tagOverrides: isDefault ? others : [...others, { tag, absorbs }] });
  }

  const columns: TableColumn<string>[] = [
    {
      id: 'tag',
      header: 'Tag',
      sortBy: (tag) => tag,
      renderCell: (tag) => {
        const role = getTagRole(tag, overrides);
        return (
          <Checkbox
            checked={role === 'absorbs'}
            disabled={role === 'optional'}
            onChange={(absorbs) => setAbsorbs(tag, absorbs)}
          >
            <bdi>{tag}</bdi>
          </Checkbox>
        );
      },
    },
    { id: 'role', header: 'What it does', renderCell: (tag) => ROLE_DESCRIPTIONS[getTagRole(tag, overrides)] },
    {
      id: 'count',
      header: 'Occurrences',
      numeric: true,
      sortBy: (tag) => usage?.tags.get(tag) ?? 0,
      renderCell: (tag) => (usage ? formatCount(usage.tags.get(tag) ?? 0) : NO_VALUE),
    },
  ];

  return (
    <Dialog title="Tags in the references" onClose={onClose}>
      <p className="muted">
        A ticked tag stands for speech that the transcriber could not make out. The words that an engine wrote there are
        neither hits nor errors. Leave sounds, such as [laughter], unticked.
      </p>
      {error !== null && <Callout tone="error">{error}</Callout>}
      {hasRecordings && !usage && error === null && <ProgressIndicator label="Finding tags" />}
      {usage && tags.length === 0 && <p>These references have no tags.</p>}
      {tags.length > 0 && (
        <DataTable
          label="Tags found"
          columns={columns}
          rows={tags}
          getRowKey={(tag) => tag}
          initialSort={{ column: 'count', descending: true }}
        />
      )}
    </Dialog>
  );
}
