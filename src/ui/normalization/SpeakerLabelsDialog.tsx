import { useMemo, type ReactNode } from 'react';
import { formatCount, NO_VALUE } from '../../core/utils/format';
import { useResults } from '../../state/results';
import { changeSettings, useWorkspace } from '../../state/workspace';
import { Callout } from '../controls/Callout';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { Dialog } from '../controls/Dialog';
import { Checkbox } from '../controls/fields';
import { ProgressIndicator } from '../controls/job-status';
import { useUsage } from './use-usage';

export default function SpeakerLabelsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const keptLabels = useWorkspace(({ settings }) => settings.keptLabels);
  const hasRecordings = useResults(({ plan }) => Boolean(plan?.recordings.length));
  const { usage, error } = useUsage();
  const labels = useMemo(() => [...new Set([...(usage?.labels.keys() ?? []), ...keptLabels])], [usage, keptLabels]);

  const columns: TableColumn<string>[] = [
    {
      id: 'label',
      header: 'Label',
      sortBy: (label) => label,
      renderCell: (label) => (
        <Checkbox
          checked={!keptLabels.includes(label)}
          onChange={(isRemoved) =>
            changeSettings(`${isRemoved ? 'removing' : 'keeping'} a label`, {
              keptLabels: isRemoved ? keptLabels.filter((other) => other !== label) : [...keptLabels, label],
            })
          }
        >
          <bdi>{label}</bdi>
        </Checkbox>
      ),
    },
    {
      id: 'lines',
      header: 'Lines',
      numeric: true,
      sortBy: (label) => usage?.labels.get(label) ?? 0,
      renderCell: (label) => (usage ? formatCount(usage.labels.get(label) ?? 0) : NO_VALUE),
    },
  ];

  return (
    <Dialog title="Speaker labels" onClose={onClose}>
      <p className="muted">
        Ticked labels are removed before scoring. Untick one that was really spoken, such as “Note” or “Step 1”.
      </p>
      {error !== null && <Callout tone="error">{error}</Callout>}
      {hasRecordings && !usage && error === null && <ProgressIndicator label="Finding labels" />}
      {usage && labels.length === 0 && <p>No line of these transcripts begins with a label.</p>}
      {labels.length > 0 && (
        <DataTable
          label="Labels found"
          columns={columns}
          rows={labels}
          getRowKey={(label) => label}
          initialSort={{ column: 'lines', descending: true }}
        />
      )}
    </Dialog>
  );
}
