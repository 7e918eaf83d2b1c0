import type { ReactNode } from 'react';
import type { ExportFormat } from '../../core/export/registry';
import { TABLE_IDS, type ExportOptions, type TableId } from '../../core/export/export-context';
import { Checkbox, Select, type SelectOption } from '../controls/fields';

const TABLE_NAMES: Record<TableId, string> = {
  engines: 'Engines',
  recordings: 'Recordings',
  frequent: 'Frequent errors',
  errors: 'Every error',
  critical: 'Critical errors',
  failures: 'Failed recordings',
  entities: 'Errors by entity class',
  forgiven: 'Forgiven differences',
  keywords: 'Keywords',
  scorecard: 'Vendor scorecard',
  labels: 'Labels by engine',
  sample: 'Labelled errors',
};

const DIFF_OPTIONS: SelectOption<NonNullable<ExportOptions['diffs']> | 'none'>[] = [
  { value: 'none', label: 'None' },
  { value: 'worst', label: 'Each engine’s worst sentences' },
  { value: 'all', label: 'Every sentence with an error' },
];

interface FormatOptionsProps {
  format: ExportFormat;
  options: ExportOptions;
  onChange: (changes: ExportOptions) => void;
}

export function FormatOptions({ format, options, onChange }: FormatOptionsProps): ReactNode {
  const supportsOption = (name: keyof ExportOptions): boolean => format.options.includes(name);
  const renderCheckbox = (name: 'quote' | 'ladder' | 'texts', label: string): ReactNode =>
    supportsOption(name) && (
      <Checkbox checked={options[name] ?? false} onChange={(checked) => onChange({ [name]: checked })}>
        {label}
      </Checkbox>
    );
  return (
    <>
      {supportsOption('table') && (
        <Select
          label="Table"
          value={options.table}
          choices={TABLE_IDS.map((value) => ({ value, label: TABLE_NAMES[value] }))}
          onChange={(table) => onChange({ table })}
        />
      )}
      {renderCheckbox('texts', 'Add the scored texts')}
      {renderCheckbox('ladder', 'Add the ranking rule by rule (slower)')}
      {renderCheckbox(
        'quote',
        supportsOption('diffs')
          ? 'Quote the transcripts: frequent errors, keywords, speakers and diffs'
          : 'Name the speakers',
      )}
      {supportsOption('diffs') && options.quote && (
        <Select
          label="Diffs"
          value={options.diffs ?? 'none'}
          choices={DIFF_OPTIONS}
          onChange={(diffs) => onChange({ diffs: diffs === 'none' ? undefined : diffs })}
        />
      )}
    </>
  );
}
