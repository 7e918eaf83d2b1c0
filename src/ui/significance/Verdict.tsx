import type { ReactNode } from 'react';
import { describeLanguageLimits } from '../../core/comparison/language-notes';
import type { Metric } from '../../core/metrics/metric';
import { getPrimaryMetrics } from '../../core/metrics/primary-metrics';
import type { Scores } from '../../core/metrics/scores';
import { JobView } from '../controls/job-status';
import styles from './significance.module.css';
import { useSignificance } from './use-significance';
import { useViewState } from '../../state/view-state';

/** A line for each sentence, because a paragraph of engine names is hard to scan. */
export function VerdictSentences({ sentences }: { sentences: string[] }): ReactNode {
  return (
    <ul className={styles.prose}>
      {sentences.map((sentence, index) => (
        <li key={index}>{sentence}</li>
      ))}
    </ul>
  );
}

interface VerdictProps {
  scores: Scores;
  /** Without it, the verdict is on the primary metric and also gives the limits of the study's languages. */
  metric?: Metric;
}

/** The verdict in one line, with its caveats and its collapsed evidence. */
export function Verdict({ scores, metric: selectedMetric }: VerdictProps): ReactNode {
  const metric = selectedMetric ?? getPrimaryMetrics(scores.plan)[0]!;
  const limits = selectedMetric ? [] : describeLanguageLimits(scores.plan.languages, scores.plan.settings.rules);
  const job = useSignificance(scores, metric);
  const [isOpen, setOpen] = useViewState(`evidence.${selectedMetric?.id ?? 'primary'}`, false);
  return (
    <section aria-label="Verdict" className={styles.verdict}>
      <JobView job={job} label="Weighing the evidence">
        {({ headline, verdict, basis, pairs }) => {
          const sentences = verdict.filter((sentence) => sentence !== headline);
          const hasEvidence = pairs.length > 0;
          const caveats = [...(hasEvidence ? sentences.filter((text) => text === basis.caveat) : sentences), ...limits];
          return (
            <div className={styles.sentences}>
              <p className={styles.headline}>{headline}</p>
              {caveats.length > 0 && <p className={styles.note}>{caveats.join(' ')}</p>}
              {hasEvidence && (
                <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
                  <summary className="muted">The evidence, from {basis.subject}</summary>
                  <VerdictSentences sentences={sentences.filter((text) => text !== basis.caveat)} />
                  <p className={styles.note}>
                    {metric.name}, with 95% intervals. {basis.description}
                  </p>
                </details>
              )}
            </div>
          );
        }}
      </JobView>
    </section>
  );
}
