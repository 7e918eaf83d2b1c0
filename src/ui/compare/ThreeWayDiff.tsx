import { Check, EqualApproximately, X } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { ChangeStatus } from '../../core/analysis/compare/critical-changes';
import { PAIR_ROLES } from '../../core/analysis/compare/engine-pair';
import type { QuoteSpan, ThreeWayExcerpt } from '../../core/analysis/compare/three-way';
import type { ContextQuote } from '../../core/comparison/quote';
import { TaggedText } from '../controls/TaggedText';
import styles from './compare.module.css';
import { DiffLink } from './DiffLink';
import type { PairContext } from './pair-context';

const ROLE_LABELS = { baseline: 'Baseline', candidate: 'Candidate' };

const RESULTS = {
  wrong: { Icon: X, label: 'Wrong', status: 'failed' },
  correct: { Icon: Check, label: 'Correct', status: 'passed' },
  otherErrors: { Icon: EqualApproximately, label: 'Has other errors', status: undefined },
};

interface QuoteProps {
  quote: ContextQuote;
  language: string;
  spans?: QuoteSpan[];
  status?: string;
}

function Quote({ quote, language, spans = [{ text: quote.text, isError: false }], status }: QuoteProps): ReactNode {
  return (
    <span dir="auto" lang={language} className={styles.quote}>
      <TaggedText text={quote.before} />
      {quote.text ? (
        <mark data-status={status}>
          {spans.map(({ text, isError }, index) =>
            isError ? <u key={index}>{text}</u> : <TaggedText key={index} text={text} />,
          )}
        </mark>
      ) : (
        <span lang="en" data-status={status} className={styles.emptyQuote}>
          nothing
        </span>
      )}
      <TaggedText text={quote.after} />
    </span>
  );
}

interface ThreeWayDiffProps {
  context: PairContext;
  excerpt: ThreeWayExcerpt;
  change: ChangeStatus;
  title?: string;
}

/** The reference, the baseline and the candidate at one location. Each engine's label opens its diff there. */
export function ThreeWayDiff({ context, excerpt, change, title }: ThreeWayDiffProps): ReactNode {
  const { reference, speaker, language } = excerpt;
  const recording = context.plan.recordings[excerpt.recording]!.id;
  return (
    <div className={styles.threeWay}>
      <p>
        {title && <strong>{title}</strong>}
        <bdi className="muted small">{[recording, speaker].filter(Boolean).join(' · ')}</bdi>
      </p>
      <span className="muted small">Reference</span>
      <span />
      <Quote quote={reference} language={language} />
      {PAIR_ROLES.map((role) => {
        const { quote, spans, hasErrors, step } = excerpt[role];
        const isWrong = change !== (role === 'baseline' ? 'new' : 'fixed');
        const { Icon, label, status } = RESULTS[isWrong ? 'wrong' : hasErrors ? 'otherErrors' : 'correct'];
        return (
          <Fragment key={role}>
            <span className="small">
              <DiffLink context={context} location={{ recording, engine: context.names[role], step }}>
                {ROLE_LABELS[role]}
              </DiffLink>
            </span>
            <Icon role="img" aria-label={label} data-status={status} />
            <Quote quote={quote} language={language} spans={spans} status={status} />
          </Fragment>
        );
      })}
    </div>
  );
}
