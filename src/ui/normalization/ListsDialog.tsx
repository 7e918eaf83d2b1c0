import { useState, type ReactNode } from 'react';
import { LIST_IDS } from '../../core/model/user-lists';
import { formatCount } from '../../core/utils/format';
import { useWorkspace } from '../../state/workspace';
import { Dialog } from '../controls/Dialog';
import { SegmentedControl } from '../controls/fields';
import { LIST_KINDS } from './list-kinds';
import { ListEditor } from './ListEditor';
import styles from './lists.module.css';

export default function ListsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const settings = useWorkspace((workspace) => workspace.settings);
  const [list, setList] = useState(() => LIST_IDS.find((id) => settings[id].length > 0) ?? LIST_IDS[0]);
  const choices = LIST_IDS.map((value) => {
    const { length } = settings[value];
    return { value, label: LIST_KINDS[value].name + (length > 0 ? ` (${formatCount(length)})` : '') };
  });
  return (
    <Dialog title="Your lists" wide onClose={onClose}>
      <div className={styles.editor}>
        <div>
          <SegmentedControl label="List" value={list} choices={choices} onChange={setList} />
        </div>
        <ListEditor key={list} list={list} />
      </div>
    </Dialog>
  );
}
