import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Callout.module.css';
import { joinClassNames } from './class-names';

const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert };

interface CalloutProps {
  tone?: keyof typeof ICONS;
  actions?: ReactNode;
  /** One line that stands for a long message. `children` are then collapsed under it. */
  summary?: ReactNode;
  children: ReactNode;
}

/** A message for the user, with the `actions` that resolve it. */
export function Callout({ tone = 'info', actions, summary, children }: CalloutProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div role={tone === 'error' ? 'alert' : undefined} className={joinClassNames(styles.callout, styles[tone])}>
      <Icon aria-hidden />
      <div className={joinClassNames('row', styles.content)}>
        <div className={styles.text}>
          {summary ? (
            <details>
              <summary>{summary}</summary>
              {children}
            </details>
          ) : (
            children
          )}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
    </div>
  );
}
