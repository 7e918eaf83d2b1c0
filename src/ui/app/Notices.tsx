import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNotices } from '../../state/notices';
import { Button, IconButton } from '../controls/Button';
import { Callout } from '../controls/Callout';
import styles from './App.module.css';

export function Notices(): ReactNode {
  const { notices } = useNotices();
  return (
    <section aria-label="Notices" aria-live="polite" className={styles.notices}>
      {notices.map(({ id, tone, text, action, dismiss }) => (
        <Callout
          key={id}
          tone={tone}
          actions={
            <>
              {action && (
                <Button
                  onClick={() => {
                    dismiss();
                    action.run();
                  }}
                >
                  {action.label}
                </Button>
              )}
              <IconButton icon={X} label="Dismiss" onClick={dismiss} />
            </>
          }
        >
          {text}
        </Callout>
      ))}
    </section>
  );
}
