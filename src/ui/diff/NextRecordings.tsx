import { useCallback, type ReactNode } from 'react';
import { getRecordingLabel } from '../../core/model/labels';
import { joinClassNames } from '../controls/class-names';
import { useJob } from '../../state/use-job';
import { renderSpanElement } from './DiffSpans';
import marks from './marks.module.css';
import styles from './next.module.css';
import { setDiffLocation } from './selection';
import type { PairDiff } from './use-diff';
import { previewDiffJob } from '../../core/analysis/diff/jobs';

const MAX_PREVIEWS = 8;
/** About two sentences. */
const MAX_PREVIEW_LENGTH = 400;

/**
 * Previews the short recordings that follow a short one, so that a corpus of single sentences can be read continuously.
 */
export function NextRecordings({ diff: { plan, recording, engine, asScored } }: { diff: PairDiff }): ReactNode {
  const { data } = useJob(
    useCallback(
      (runner) => {
        const candidates = plan.recordings.slice(recording, recording + 1 + MAX_PREVIEWS);
        const firstLongIndex = candidates.findIndex(({ reference, hypotheses }) =>
          [reference, hypotheses[engine]!].some(({ text }) => text.length > MAX_PREVIEW_LENGTH),
        );
        return Promise.all(
          candidates.slice(1, firstLongIndex < 0 ? undefined : firstLongIndex).map(async ({ id }, offset) => ({
            id,
            label: getRecordingLabel(plan.recordings, recording + 1 + offset),
            ...(await runner.inspect(previewDiffJob, plan, recording + 1 + offset, { engine, asScored })),
          })),
        );
      },
      [plan, recording, engine, asScored],
    ),
  );
  if (!data?.length) return null;
  return (
    <section aria-label="Coming up" className={joinClassNames(styles.next, marks.inline)}>
      <h2>Coming up</h2>
      {data.map(({ id, label, spans, language, direction }) => (
        <button key={id} type="button" onClick={() => setDiffLocation({ recording: id })}>
          <bdi title={id}>{label}</bdi>
          <span lang={language} dir={direction}>
            {spans.map((span, index) => renderSpanElement(span, index, {}, false))}
          </span>
        </button>
      ))}
    </section>
  );
}
