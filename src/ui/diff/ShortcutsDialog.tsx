import type { ReactNode } from 'react';
import { Dialog } from '../controls/Dialog';
import styles from './view.module.css';

const SHORTCUTS: Record<string, [keys: string, action: string][]> = {
  Move: [
    ['n p', 'Next, previous error'],
    ['j k', 'Next, previous row'],
    ['→ ←', 'Along the words, while the text has the focus'],
    ['] [', 'Next, previous recording'],
    ['g', 'Find a recording'],
    ['. ,', 'Next, previous engine'],
    ['Esc', 'Clear the selection'],
  ],
  Show: [
    ['v', 'Side by side, inline, all engines'],
    ['o', 'Errors only'],
    ['s', 'Text as scored'],
    ['/', 'Search'],
    ['f F', 'Next, previous match'],
    ['?', 'This list'],
  ],
  Judge: [
    ['=', 'Treat as equal'],
    ['c', 'Correct the reference'],
    ['t', 'Tag or comment'],
    ['y', 'Copy a link to the word'],
  ],
  Listen: [
    ['w', 'Play the word'],
    ['r', 'Play the row'],
    ['a', 'Play on, or pause'],
    ['l', 'Loop the selected word'],
    ['< >', 'Slower, faster'],
  ],
};

export function ShortcutsDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose} wide>
      <div className={styles.shortcuts}>
        {Object.entries(SHORTCUTS).map(([title, shortcuts]) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {shortcuts.map(([keys, action]) => (
                <div key={keys}>
                  <dt>
                    {keys.split(' ').map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dt>
                  <dd>{action}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
