import type { ScoredText, Token } from '../token';
import { createToken } from './word';

/** Replaces tokens `start` to `end` (exclusive) with `tokens`. If that is empty, they count as removed by `rules`. */
export interface TokenEdit {
  start: number;
  end: number;
  tokens: Token[];
  rules: bigint;
}

/** Returns `text` with `edits` applied. The edits must be ordered and must not overlap. */
export function applyTokenEdits(text: ScoredText, edits: readonly TokenEdit[]): ScoredText {
  if (edits.length === 0) return text;
  const tokens: Token[] = [];
  const removed = [...text.removed];
  let nextIndex = 0;
  for (const edit of edits) {
    while (nextIndex < edit.start) tokens.push(text.tokens[nextIndex++]!);
    for (const token of edit.tokens) tokens.push(token);
    if (edit.tokens.length === 0)
      for (const { word, start, end } of text.tokens.slice(nextIndex, edit.end))
        removed.push(createToken(word, start, end, edit.rules));
    nextIndex = edit.end;
  }
  while (nextIndex < text.tokens.length) tokens.push(text.tokens[nextIndex++]!);
  removed.sort((first, second) => first.start - second.start);
  // Fields are listed explicitly, because a spread gives the copy another hidden class and slows all code that reads
  // it.
  return { transcript: text.transcript, tokens, removed, labels: text.labels, appliedEntries: text.appliedEntries };
}
