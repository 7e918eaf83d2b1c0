import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Study } from '../../core/model/study';
import { addPasteBox, withPasteBoxes } from '../../state/import/paste-boxes';
import { isBlankStudy } from '../../state/workspace';
import { WithScores } from '../app/WithScores';
import { Button } from '../controls/Button';
import { createLazyComponent } from '../controls/lazy-component';
import { DropZone } from './DropZone';
import styles from './Paste.module.css';
import { PasteBoxes } from './PasteBoxes';

const QuickCards = createLazyComponent(() => import('../overview/QuickCards'));
const DiffPreview = createLazyComponent(() => import('../diff/DiffPreview'));

export function PasteView({ study }: { study: Study }): ReactNode {
  const isEmpty = isBlankStudy(study);
  return (
    <>
      <div className={`row ${styles.introduction}`}>
        <div>
          <h2>Compare what was said with what an engine heard</h2>
          <p className="muted">Scores and a word-by-word diff appear as you type. No transcript leaves this browser.</p>
        </div>
        <Button icon={Plus} onClick={addPasteBox}>
          Add an engine
        </Button>
      </div>
      <PasteBoxes study={withPasteBoxes(study)} />
      {!isEmpty && (
        <WithScores>
          {(scores) => (
            <>
              <QuickCards scores={scores} />
              <DiffPreview scores={scores} />
            </>
          )}
        </WithScores>
      )}
      <DropZone compact={!isEmpty} />
    </>
  );
}
