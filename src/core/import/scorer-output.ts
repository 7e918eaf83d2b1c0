import { createWarning } from '../model/diagnostic';
import { getBaseName } from './ids';
import type { ImportItem } from './import-item';

const getDirectory = ({ report: { path } }: ImportItem): string => path.slice(0, -getBaseName(path).length);

/**
 * Sets aside a table of references and hypotheses that lies among one engine's files while the references lie
 * elsewhere. Another scorer wrote it, from the same transcripts.
 */
export function setAsideScorerOutput(items: ImportItem[]): void {
  const fileItems = items.filter(({ singleTranscript }) => singleTranscript);
  if (!fileItems.some(({ assignment }) => assignment!.role === null)) return;
  const itemsByDirectory = Map.groupBy(fileItems, getDirectory);
  for (const item of items) {
    if (!item.table?.roles.includes(null) || item.table.roles.length < 2) continue;
    const siblingRoles = itemsByDirectory.get(getDirectory(item))?.map(({ assignment }) => assignment!.role) ?? [];
    if (siblingRoles.length < item.table.rows.length / 2 || siblingRoles.includes(null)) continue;
    const note = createWarning('ignored-file', 'Another scorer’s output, which repeats the transcripts beside it.');
    item.table = undefined;
    item.report = { ...item.report, status: 'ignored', notes: [note], columns: undefined };
  }
}
