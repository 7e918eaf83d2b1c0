import { useCallback, useState, type ReactNode } from 'react';
import type { Plan } from '../../core/comparison/plan';
import type { Runner } from '../../core/comparison/runner';
import {
  canExportReference,
  collectReferences,
  createReferenceFiles,
  REFERENCE_FORMATS,
  type ReferenceFormatId,
} from '../../core/export/reference/reference-files';
import { formatCount, formatList, formatQuantity } from '../../core/utils/format';
import { useJob } from '../../state/use-job';
import { useWorkspace } from '../../state/workspace';
import { Callout } from '../controls/Callout';
import { Checkbox, SegmentedControl } from '../controls/fields';
import { JobView } from '../controls/job-status';
import { downloadReferenceFiles } from './downloads';
import { FormDialog } from './FormDialog';

const FORMAT_CHOICES = Object.entries(REFERENCE_FORMATS).map(([id, { name }]) => ({
  value: id as ReferenceFormatId,
  label: name,
}));

export function ReferenceExportDialog({ plan, onClose }: { plan: Plan; onClose: () => void }): ReactNode {
  const study = useWorkspace((workspace) => workspace.study);
  const job = useJob(useCallback((runner: Runner) => collectReferences(runner, plan, study), [plan, study]));
  const [selectedFormatId, setFormatId] = useState<ReferenceFormatId>();
  const [includesErrors, setIncludesErrors] = useState(true);
  const [isCorrectedOnly, setCorrectedOnly] = useState(true);

  const allReferences = job.data ?? [];
  const correctedReferences = allReferences.filter(({ isCorrected }) => isCorrected);
  const references = isCorrectedOnly && correctedReferences.length > 0 ? correctedReferences : allReferences;
  const formatId =
    selectedFormatId ??
    (references.some((reference) => canExportReference(reference, 'textgrid')) ? 'textgrid' : 'text');
  const omittedIds = references.filter((reference) => !canExportReference(reference, formatId)).map(({ id }) => id);
  const fileCount = references.length - omittedIds.length;

  return (
    <FormDialog
      title="Export the reference"
      submitLabel={`Download ${formatQuantity(fileCount, 'file')}`}
      disabled={job.pending || plan.study !== study || fileCount === 0}
      onSubmit={() => downloadReferenceFiles(study, createReferenceFiles(references, formatId, includesErrors))}
      onClose={onClose}
    >
      <p>A file for each scored recording, with your corrections, its speakers and its times.</p>
      <JobView job={job} label="Collecting the references">
        {() => (
          <div className="stack">
            <div>
              <SegmentedControl label="Format" value={formatId} choices={FORMAT_CHOICES} onChange={setFormatId} />
            </div>
            {'formatTiers' in REFERENCE_FORMATS[formatId] && (
              <Checkbox checked={includesErrors} onChange={setIncludesErrors}>
                Add a tier of errors and labels for each engine
              </Checkbox>
            )}
            {correctedReferences.length > 0 && correctedReferences.length < allReferences.length && (
              <Checkbox checked={isCorrectedOnly} onChange={setCorrectedOnly}>
                Only corrected recordings ({formatCount(correctedReferences.length)} of{' '}
                {formatCount(allReferences.length)})
              </Checkbox>
            )}
            {omittedIds.length > 0 && (
              <Callout tone="warning">
                This format needs times, and no transcript of {formatList(omittedIds, 3)} has any. Text needs none.
              </Callout>
            )}
          </div>
        )}
      </JobView>
    </FormDialog>
  );
}
