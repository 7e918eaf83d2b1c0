import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { useResults } from '../../state/results';
import { navigate, useRoute } from '../../state/route';
import { useCenteredChild } from '../controls/use-centered-child';
import styles from './Header.module.css';
import { VIEWS } from './views';

/** Lists the current view and those that apply to the study. On a narrow screen it scrolls horizontally. */
export function ViewNavigation(): ReactNode {
  const currentViewId = useRoute((route) => route.view);
  const views = useResults(
    useShallow(({ plan }) =>
      VIEWS.filter(({ id, isApplicable }) => id === currentViewId || !isApplicable || (plan && isApplicable(plan))),
    ),
  );
  const navRef = useCenteredChild('[aria-current]', `${currentViewId} ${views.length}`);

  return (
    <nav ref={navRef} aria-label="Views" className={styles.views}>
      {views.map(({ id, name }) => (
        <button
          key={id}
          type="button"
          aria-current={id === currentViewId ? 'page' : undefined}
          onClick={() => id !== currentViewId && navigate({ view: id })}
        >
          {name}
        </button>
      ))}
    </nav>
  );
}
