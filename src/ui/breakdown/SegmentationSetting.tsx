import { useMemo, type ReactNode } from 'react';
import { findMetadataColumn } from '../../core/comparison/segmentation/columns';
import { getMetadataColumns } from '../../core/model/study';
import type { Settings } from '../../core/model/settings';
import { changeSettings, useWorkspace } from '../../state/workspace';
import { SegmentedControl, Select } from '../controls/fields';
import { Section } from '../controls/Section';

const SEGMENTATIONS: Record<Settings['segmentation'], { label: string; description: string }> = {
  given: { label: 'As given', description: 'Each file or row is aligned whole, so line breaks do not matter.' },
  joined: {
    label: 'Rows joined',
    description:
      'The rows of a recording are joined in order before they are aligned, so a word that crossed into the next row is no error.',
  },
  lines: {
    label: 'Line by line',
    description: 'Each line is aligned with the same line of the reference, so all texts need as many lines.',
  },
};

export function SegmentationSetting(): ReactNode {
  const segmentation = useWorkspace(({ settings }) => settings.segmentation);
  const joinColumn = useWorkspace(({ settings }) => settings.joinColumn);
  const recordings = useWorkspace(({ study }) => study.recordings);
  const isJoined = segmentation === 'joined';
  const columnChoices = useMemo(() => {
    if (!isJoined) return [];
    const defaultColumn = findMetadataColumn(recordings, 'recording');
    const otherColumns = getMetadataColumns(recordings).filter(
      (column) => column !== defaultColumn || column === joinColumn,
    );
    return [
      { value: '', label: defaultColumn ?? 'The reference’s file' },
      ...otherColumns.map((column) => ({ value: column, label: column })),
    ];
  }, [isJoined, recordings, joinColumn]);
  return (
    <Section
      title="Segmentation"
      description={SEGMENTATIONS[segmentation].description}
      controls={
        <>
          {columnChoices.length > 1 && (
            <Select
              label="Join by"
              value={joinColumn ?? ''}
              choices={columnChoices}
              onChange={(column) => changeSettings('choosing what to join by', { joinColumn: column || null })}
            />
          )}
          <SegmentedControl
            label="Segmentation"
            value={segmentation}
            choices={Object.entries(SEGMENTATIONS).map(([value, { label }]) => ({
              value: value as Settings['segmentation'],
              label,
            }))}
            onChange={(nextSegmentation) =>
              changeSettings('changing the segmentation', { segmentation: nextSegmentation })
            }
          />
        </>
      }
    >
      {null}
    </Section>
  );
}
