export interface EntityTag {
  /** Shared by the words of one entity. */
  id: string;
  /** Such as PERSON or MONEY. Empty until the file that defines `id` is read. */
  entityClass: string;
}

/** Parses `TranscriptSpan.entityTags`. */
export function parseEntityTags(entityTags: string): EntityTag[] {
  return entityTags.split(' ').map((tag) => {
    const [id = '', entityClass = ''] = tag.split(':');
    return { id, entityClass };
  });
}

export function formatEntityTags(tags: readonly EntityTag[]): string {
  return tags.map(({ id, entityClass }) => `${id}:${entityClass.replace(/[\s:]+/g, '_')}`).join(' ');
}
