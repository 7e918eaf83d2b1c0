import { useId, type ReactNode } from 'react';
import { joinClassNames } from './class-names';
import styles from './Section.module.css';

interface SectionProps {
  title: ReactNode;
  description?: ReactNode;
  controls?: ReactNode;
  children: ReactNode;
}

/** A titled panel of a view. */
export function Section({ title, description, controls, children }: SectionProps): ReactNode {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className={joinClassNames('stack', styles.section)}>
      <div className={joinClassNames('row', styles.heading)}>
        <div className={styles.titles}>
          <h2 id={titleId}>{title}</h2>
          {description && <p className="muted">{description}</p>}
        </div>
        {controls && <div className="row">{controls}</div>}
      </div>
      {children}
    </section>
  );
}
