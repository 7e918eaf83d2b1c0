import type { ReactNode } from 'react';
import type { ErrorSample, LabelScheme } from '../../core/model/labeling';
import { formatTime } from '../../core/utils/format';
import { openDiff } from '../../state/route';
import { Button } from '../controls/Button';
import { useShortcuts } from '../controls/use-shortcuts';
import { ChangeInContext } from '../review/WordChange';
import { LABEL_KEYS } from './label-keys';
import styles from './labels.module.css';

interface ItemCardProps {
  sample: ErrorSample;
  index: number;
  scheme: LabelScheme;
  isBlind: boolean;
  selectedLabel: string | undefined;
  onLabel: (label: string) => void;
  /** Shown between the sentence and the labels. */
  children?: ReactNode;
}

/** One sampled error in its sentence, with a button and a key for each label. */
export function ItemCard({
  sample,
  index,
  scheme,
  isBlind,
  selectedLabel,
  onLabel,
  children,
}: ItemCardProps): ReactNode {
  const item = sample.items[index]!;
  const { recording, referenceText, referenceOffset: offset, hypothesisOffset, time } = item;
  const engine = sample.engines[sample.strata[item.stratum]!.engine]!.name;
  useShortcuts(
    Object.fromEntries(scheme.labels.map(({ name }, position) => [LABEL_KEYS[position]!, () => onLabel(name)])),
  );
  return (
    <>
      <div className={styles.sentence} role="status">
        <ChangeInContext {...item} />
        <p className="muted">
          <span className="small">The engine wrote: </span>
          <bdi lang={item.language}>
            {item.hypothesisContext.before}
            <strong>{item.hypothesisText}</strong>
            {item.hypothesisContext.after}
          </bdi>
        </p>
        <p className="row small muted">
          <span>
            Recording <bdi>{recording}</bdi>
          </span>
          {time !== undefined && <span className="figures">{formatTime(time)}</span>}
          {!isBlind && (
            <Button
              variant="link"
              onClick={() => openDiff({ recording, engine, ...(referenceText ? { offset } : { hypothesisOffset }) })}
            >
              <bdi>{engine}</bdi> in the diff
            </Button>
          )}
        </p>
      </div>
      {children}
      <div className="row" role="group" aria-label="Labels">
        {scheme.labels.map(({ name }, position) => (
          <Button
            key={name}
            aria-pressed={name === selectedLabel}
            aria-keyshortcuts={LABEL_KEYS[position]}
            onClick={() => onLabel(name)}
          >
            <kbd aria-hidden>{LABEL_KEYS[position]}</kbd>
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
    </>
  );
}
