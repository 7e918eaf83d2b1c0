import { useId, type ReactNode } from 'react';
import { getCombinedComponents } from '../../core/metrics/combined-score';
import { getApplicableMetrics, METRICS } from '../../core/metrics/registry';
import { useResults } from '../../state/results';
import { changeSettings, useWorkspace } from '../../state/workspace';
import { Checkbox, SegmentedControl, Select } from '../controls/fields';
import styles from './MetricDetails.module.css';

export function CharacterUnitSetting(): ReactNode {
  const unit = useWorkspace(({ settings }) => settings.characterUnit);
  return (
    <>
      <SegmentedControl
        label="A character is"
        value={unit}
        choices={[
          { value: 'codePoint', label: 'Code points' },
          { value: 'cluster', label: 'Grapheme clusters' },
        ]}
        onChange={(characterUnit) => changeSettings('changing what a character is', { characterUnit })}
      />
      <p className="muted">
        Code points compare with jiwer and most papers. Clusters are what a reader sees: <span lang="te">పార్టీ</span> is
        six code points and two clusters (aksharas).
      </p>
    </>
  );
}

export function InventedSentencesSetting(): ReactNode {
  const isCounted = useWorkspace(({ settings }) => settings.countInventedSentences);
  return (
    <>
      <Checkbox
        checked={isCounted}
        onChange={(countInventedSentences) => changeSettings('counting invented sentences', { countInventedSentences })}
      >
        Count each invented sentence as a wrong sentence of its own
      </Checkbox>
      <p className="muted">Otherwise its words count against the sentence beside it.</p>
    </>
  );
}

export function FunctionWordWeightSetting(): ReactNode {
  const weight = useWorkspace(({ settings }) => settings.functionWordWeight);
  const id = useId();
  return (
    <>
      <div className="row">
        <label htmlFor={id}>Weight of a function word</label>
        <input
          id={id}
          type="range"
          min={0}
          max={1}
          step={0.05}
          value={weight}
          onChange={({ target }) =>
            changeSettings('weighting function words', { functionWordWeight: target.valueAsNumber }, { coalesce: true })
          }
        />
        <span className="figures">{weight.toFixed(2)}</span>
      </div>
      <p className="muted">A content word weighs 1. Negations and numbers are content words.</p>
    </>
  );
}

function CollarSelect({ field, presets }: { field: 'tcpwerCollar' | 'derCollar'; presets: number[] }): ReactNode {
  const collar = useWorkspace(({ settings }) => settings[field]);
  const collars = [...new Set([...presets, collar])].sort((first, second) => first - second);
  return (
    <Select
      label="Collar"
      value={String(collar)}
      choices={collars.map((seconds) => ({ value: String(seconds), label: `${seconds} s` }))}
      onChange={(value) => changeSettings('changing the collar', { [field]: Number(value) })}
    />
  );
}

export function TcpwerCollarSetting(): ReactNode {
  return (
    <>
      <CollarSelect field="tcpwerCollar" presets={[0, 0.5, 1, 2, 5, 10, 20]} />
      <p className="muted">How far from the reference’s time a word may be. The CHiME challenges use 5 s.</p>
    </>
  );
}

export function DerCollarSetting(): ReactNode {
  return (
    <>
      <CollarSelect field="derCollar" presets={[0, 0.1, 0.25, 0.5, 1]} />
      <p className="muted">
        Time that is not scored on each side of a reference turn’s start and end. Many papers use 0.25 s.
      </p>
    </>
  );
}

export function CombinedMetricsSetting(): ReactNode {
  const settings = useWorkspace((workspace) => workspace.settings);
  const plan = useResults((results) => results.plan);
  const selectedIds = getCombinedComponents(METRICS, settings).map(({ id }) => id);
  const toggleMetric = (id: string, isSelected: boolean): void =>
    changeSettings('changing the combined score', {
      combinedMetrics: isSelected ? [...selectedIds, id] : selectedIds.filter((other) => other !== id),
    });
  return (
    <fieldset className={styles.parts}>
      <legend className="muted">Metrics in the mean</legend>
      {getApplicableMetrics(settings)
        .filter(({ id }) => id !== 'combinedScore')
        .filter((metric) => selectedIds.includes(metric.id) || !(plan && metric.explainUnsupported?.(plan)))
        .map(({ id, name }) => (
          <Checkbox
            key={id}
            checked={selectedIds.includes(id)}
            disabled={selectedIds.length === 1 && selectedIds[0] === id}
            onChange={(isSelected) => toggleMetric(id, isSelected)}
          >
            {name}
          </Checkbox>
        ))}
    </fieldset>
  );
}
