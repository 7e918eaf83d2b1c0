import { createWarning } from '../model/diagnostic';
import { formatEntityTags, parseEntityTags } from '../model/entity-tags';
import type { ImportItem } from './import-item';

const getStem = (path: string): string => path.replace(/^.*\/|(?:\.wer_tags?\.json|\.json|\.nlp)(?:\.gz)?$/gi, '');
const getDirectory = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

/** Sets the entity classes of each tagged transcript from the tag file of the same name, preferably in its directory. */
export function applyEntityClasses(items: readonly ImportItem[]): void {
  const tagFiles = items.filter(({ entityClassById }) => entityClassById);
  if (tagFiles.length === 0) return;
  const taggedByStem = Map.groupBy(
    items.filter(({ singleTranscript }) => singleTranscript?.spans?.some(({ entityTags }) => entityTags)),
    ({ report }) => getStem(report.path),
  );
  for (const { report, entityClassById } of tagFiles) {
    const candidates = taggedByStem.get(getStem(report.path)) ?? [];
    const siblings = candidates.filter((item) => getDirectory(item.report.path) === getDirectory(report.path));
    if (candidates.length === 0 && entityClassById!.size > 0)
      report.notes.push(
        createWarning(
          'unused-entity-tags',
          'Its entity tags are unused. Add it together with the .nlp file of the same name.',
        ),
      );
    for (const { singleTranscript } of siblings.length > 0 ? siblings : candidates)
      for (const span of singleTranscript!.spans!)
        span.entityTags &&= formatEntityTags(
          parseEntityTags(span.entityTags).map(({ id, entityClass }) => ({
            id,
            entityClass: entityClassById!.get(id) || entityClass,
          })),
        );
  }
}
