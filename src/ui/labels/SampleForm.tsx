import { useMemo, useState, type ReactNode } from 'react';
import type { Scores } from '../../core/metrics/scores';
import { MAX_SAMPLE_SIZE, type SampleDesign } from '../../core/model/labeling';
import { getMetadataColumns } from '../../core/model/study';
import { drawSample, runLabelingAction, useLabeling } from '../../state/labeling';
import { Button } from '../controls/Button';
import { Select } from '../controls/fields';
import { Section } from '../controls/Section';
import styles from './labels.module.css';
import { MergeButton } from './MergeButton';

const DEFAULT_DESIGN: SampleDesign = { seed: 1, size: 100, stratifyBy: null };

export function SampleForm({ scores, onDrawn }: { scores: Scores; onDrawn: () => void }): ReactNode {
  const labeling = useLabeling();
  const design = labeling.sample?.design ?? DEFAULT_DESIGN;
  const [stratifyBy, setStratifyBy] = useState(design.stratifyBy);
  const [isDrawing, setDrawing] = useState(false);
  const columns = useMemo(() => getMetadataColumns(scores.plan.recordings), [scores.plan]);
  const strataChoices = [
    { value: JSON.stringify(null), label: 'Engine' },
    { value: JSON.stringify('kind'), label: 'Engine and kind of error' },
    ...columns.map((column) => ({ value: JSON.stringify({ column }), label: `Engine and ${column}` })),
  ];

  async function submitForm(fields: FormData): Promise<void> {
    setDrawing(true);
    await runLabelingAction(async () => {
      await drawSample(scores, { size: Number(fields.get('size')), seed: Number(fields.get('seed')), stratifyBy });
      onDrawn();
    });
    setDrawing(false);
  }

  return (
    <Section
      title="Sample"
      description="Each engine gives equally many word errors. A sample that has labels is kept when you draw another. To label a colleague’s sample, merge their review file instead."
      controls={!labeling.sample && <MergeButton />}
    >
      <form
        className={`row ${styles.sampleForm}`}
        aria-busy={isDrawing}
        onSubmit={(event) => {
          event.preventDefault();
          void submitForm(new FormData(event.currentTarget));
        }}
      >
        <label className="row">
          <span className="muted">Errors</span>
          <input name="size" type="number" required min={1} max={MAX_SAMPLE_SIZE} defaultValue={design.size} />
        </label>
        <Select
          label="Stratify by"
          value={JSON.stringify(stratifyBy)}
          choices={strataChoices}
          onChange={(value) => setStratifyBy(JSON.parse(value) as SampleDesign['stratifyBy'])}
        />
        <label className="row">
          <span className="muted">Seed</span>
          <input name="seed" type="number" required min={0} max={2 ** 32} defaultValue={design.seed} />
        </label>
        <Button type="submit" variant="primary" disabled={isDrawing}>
          {isDrawing ? 'Drawing…' : 'Draw sample'}
        </Button>
      </form>
    </Section>
  );
}
