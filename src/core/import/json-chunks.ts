/** About what the page can parse within a frame. */
const JSON_CHUNK_CHARACTERS = 400_000;

/** Serializes `items` into blobs, which pass between threads without copying and can be parsed incrementally. */
export function serializeJsonChunks(items: Iterable<unknown>): Blob[] {
  const chunks: Blob[] = [];
  let parts: string[] = [];
  let length = 0;
  const flushChunk = (): void => {
    if (parts.length > 0) chunks.push(new Blob([`[${parts.join(',')}]`]));
    [parts, length] = [[], 0];
  };
  for (const item of items) {
    parts.push(JSON.stringify(item));
    if ((length += parts.at(-1)!.length) > JSON_CHUNK_CHARACTERS) flushChunk();
  }
  flushChunk();
  return chunks;
}

export async function parseJsonChunks<Item>(chunks: Blob[], signal?: AbortSignal): Promise<Item[]> {
  const items: Item[] = [];
  for (const chunk of chunks) {
    signal?.throwIfAborted();
    for (const item of JSON.parse(await chunk.text()) as Item[]) items.push(item);
  }
  return items;
}
