import type { ReactNode } from 'react';
import { computeLabelAgreement, countLabelPair, describeAgreement } from '../../core/analysis/labels/label-agreement';
import { isLabelUsed } from '../../core/review/labeling/scheme';
import { useLabeling } from '../../state/labeling';
import { useViewState } from '../../state/view-state';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { Select } from '../controls/fields';
import { Section } from '../controls/Section';

export function AgreementPanel(): ReactNode {
  const labeling = useLabeling();
  const [pairIndex, setPairIndex] = useViewState('labels.reviewerPair', '0');
  const agreement = computeLabelAgreement(labeling);
  if (!agreement) return null;
  const { reviewers } = agreement;
  const pairs = reviewers.flatMap((first, index) => reviewers.slice(index + 1).map((second) => ({ first, second })));
  const { first, second } = pairs[Number(pairIndex)] ?? pairs[0]!;
  const names = labeling.scheme.labels.map(({ name }) => name).filter((name) => isLabelUsed(labeling, name));
  const columns: TableColumn<string>[] = [
    { id: 'label', header: `${first.name} ↓ ${second.name} →`, renderCell: (name) => <bdi>{name}</bdi> },
    ...names.map((columnName, index): TableColumn<string> => ({
      id: `label${index}`,
      header: <bdi>{columnName}</bdi>,
      numeric: true,
      renderCell(rowName) {
        const count = countLabelPair(first, second, rowName, columnName);
        return rowName === columnName ? (
          <strong>{count}</strong>
        ) : (
          <span className={count ? undefined : 'muted'}>{count}</span>
        );
      },
    })),
  ];
  const pairChoices = pairs.map((pair, index) => ({
    value: String(index),
    label: `${pair.first.name} and ${pair.second.name}`,
  }));
  return (
    <Section
      title="Agreement"
      description={describeAgreement(agreement)}
      controls={
        pairs.length > 1 && <Select label="Table of" value={pairIndex} choices={pairChoices} onChange={setPairIndex} />
      }
    >
      <DataTable label="Confusion of labels" columns={columns} rows={names} getRowKey={(name) => name} />
    </Section>
  );
}
