import { parseEntityTags } from '../../model/entity-tags';
import type { ScoredText } from '../../normalization/token';
import { memoizeLast } from '../../utils/memoize';
import type { TokenRange } from '../sentences';

export interface Entity extends TokenRange {
  /** Such as PERSON or MONEY. */
  entityClass: string;
}

/** Returns the tagged entities of `text` that have a scored token, in order of their first token. */
export const getEntities = memoizeLast(({ tokens, transcript: { spans = [] } }: ScoredText): Entity[] => {
  const entities: Entity[] = [];
  const latestByTag = new Map<string, Entity>();
  let start = 0;
  for (const span of spans) {
    if (!span.entityTags) continue;
    while (start < tokens.length && tokens[start]!.end <= span.start) start++;
    let end = start;
    while (end < tokens.length && tokens[end]!.start < span.end) end++;
    if (end === start) continue;
    for (const { id, entityClass } of parseEntityTags(span.entityTags)) {
      if (!entityClass) continue;
      const latest = latestByTag.get(id);
      // Ids restart in each of several joined transcripts, so only adjacent words continue an entity.
      if (latest?.entityClass === entityClass && latest.end >= start) latest.end = end;
      else latestByTag.set(id, entities[entities.push({ start, end, entityClass }) - 1]!);
    }
  }
  return entities;
});
