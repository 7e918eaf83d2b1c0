import type { TextRange, TranscriptSpan } from '../../model/study';
import { getCauseMask } from '../../normalization/rules/registry';
import type { ScoredText, Token } from '../../normalization/token';
import { createPlainWord } from '../../normalization/tokens/lexicon';
import { createToken } from '../../normalization/tokens/word';
import { findFirstIndex } from '../../utils/bisect';
import type { ReferenceBranch } from './branches';

/** Token `index` of the written text, or of `branch.text`. With an index of -1, a branch that has no tokens. */
export interface PathItem {
  branch: ReferenceBranch | null;
  index: number;
  /** The same on every engine's path. A written token's id is its index. */
  tokenId: number;
}

/** A range of a path's text that is a copy of the `source` range of the written text, or a branch that replaces it. */
export interface PathSlice extends TextRange {
  source: TextRange;
  branch: ReferenceBranch | null;
}

/** How the text of one engine's path relates to the reference as it is written. */
export interface ReferencePath {
  written: ScoredText;
  /** By token of the path, `PathItem.tokenId`. */
  tokenIds: Int32Array;
  /** By token of the path, the written token that it is, replaces or follows. */
  writtenIndexes: Int32Array;
  /** The tokens that do not follow the path's previous token in the written text. */
  jumps: Set<number>;
  /** In order. Only separating spaces lie between them. */
  slices: PathSlice[];
  /** The branches that leave written tokens out, by the offset of those tokens in the path's text. */
  branchesBySkippedOffset: Map<number, ReferenceBranch>;
}

/** The closing marks and the space after a word. A tag or filler that follows goes with the next word. */
const WORD_ENDING = /^(?:<\/\w+>|[^\s\p{L}\p{N}\p{Ps}\p{Pi}<])*\s*/u;

/** The offset at which the text of token `index` begins when it is moved. */
function findCutBefore({ transcript: { text, spans = [] }, tokens }: ScoredText, index: number): number {
  if (index === 0) return 0;
  if (index === tokens.length) return text.length;
  const { start } = tokens[index]!;
  const from = Math.min(tokens[index - 1]!.end, start);
  const segment = spans[findFirstIndex(spans.length, (candidate) => spans[candidate]!.start > start) - 1];
  if (segment && segment.start >= from) return segment.start;
  return from + WORD_ENDING.exec(text.slice(from, start))![0].length;
}

function interpolateTime({ start, end, startTime, endTime }: TranscriptSpan, offset: number): number | undefined {
  if (startTime === undefined || endTime === undefined) return offset < end ? startTime : endTime;
  return startTime + (endTime - startTime) * Math.min(1, Math.max(0, (offset - start) / Math.max(1, end - start)));
}

/** The written text's segments, cut and moved with the slices. A branch takes the segment in which it starts. */
function sliceSegments(segments: readonly TranscriptSpan[], slices: readonly PathSlice[]): TranscriptSpan[] {
  return slices.flatMap(({ start, end, source, branch }) => {
    const findSegment = (offset: number): number =>
      findFirstIndex(segments.length, (index) => segments[index]!.end > offset);
    const clipSegment = (segment: TranscriptSpan, from: number, to: number, range: TextRange): TranscriptSpan => ({
      ...segment,
      ...range,
      startTime: interpolateTime(segment, from),
      endTime: interpolateTime(segment, to),
    });
    if (branch) {
      const segment = segments[findSegment(branch.offset)] ?? segments.at(-1)!;
      return clipSegment(segment, source.start, source.end, { start, end });
    }
    const clipped: TranscriptSpan[] = [];
    for (let index = findSegment(source.start); (segments[index]?.start ?? Infinity) < source.end; index++) {
      const segment = segments[index]!;
      const [from, to] = [Math.max(segment.start, source.start), Math.min(segment.end, source.end)];
      clipped.push(
        clipSegment(segment, from, to, { start: start + from - source.start, end: start + to - source.start }),
      );
    }
    return clipped;
  });
}

/** Whether `next` follows `item` in the written order. */
function isSuccessor(item: PathItem, next: PathItem): boolean {
  if (item.branch && item.branch === next.branch) return true;
  const startsBranch = !next.branch || next.index <= next.branch.tokens.start;
  return startsBranch && (item.branch?.end ?? item.index + 1) === (next.branch?.start ?? next.index);
}

/**
 * Lays out `items` as a text of their own, so that all that reads a linear reference can read a path. Written words
 * that a branch leaves out stay in the text, as removed tokens.
 */
export function assemblePath(
  written: ScoredText,
  items: readonly PathItem[],
): { text: ScoredText; path: ReferencePath } {
  const branchMask = getCauseMask('alternatives');
  const skippedMask = getCauseMask('skipped');
  const tokens: Token[] = [];
  const tokenIds: number[] = [];
  const writtenIndexes: number[] = [];
  const slices: PathSlice[] = [];
  const branchesBySkippedOffset = new Map<number, ReferenceBranch>();
  const jumps = new Set<number>();
  const skipped: Token[] = [];
  /** For each slice, the range of its own text that it copies. */
  const copies: (TextRange & { text: ScoredText })[] = [];

  /** Returns what to add to an offset in `text` to get its offset in the path's text. */
  function appendText(
    text: ScoredText,
    start: number,
    end: number,
    branch: ReferenceBranch | null = null,
    isAttached = false,
  ): number {
    const [last, lastCopy] = [slices.at(-1), copies.at(-1)];
    if (last && lastCopy?.text === text && last.branch === branch && start >= lastCopy.start && start <= lastCopy.end) {
      lastCopy.end = Math.max(lastCopy.end, end);
      last.end = last.start + lastCopy.end - lastCopy.start;
      return last.start - lastCopy.start;
    }
    const needsSpace = lastCopy && !isAttached && /\S/.test(lastCopy.text.transcript.text[lastCopy.end - 1] ?? '');
    const offset = (last?.end ?? 0) + (needsSpace ? 1 : 0);
    const copy = { text, start, end };
    copies.push(copy);
    slices.push({ start: offset, end: offset + end - start, source: branch ? getBranchSource(branch) : copy, branch });
    return offset - start;
  }

  function getBranchSource({ start, end, offset }: ReferenceBranch): TextRange {
    if (start < end) return { start: written.tokens[start]!.start, end: written.tokens[end - 1]!.end };
    const insertionOffset = Math.max(offset, written.tokens[start - 1]?.end ?? 0);
    return { start: insertionOffset, end: insertionOffset };
  }

  function addToken(
    { text, start, end, rules, word }: Token,
    shift: number,
    mask: bigint,
    id: number,
    index: number,
  ): void {
    tokens.push({ text, start: start + shift, end: end + shift, rules: rules | mask, word });
    tokenIds.push(id);
    writtenIndexes.push(index);
  }

  function addWrittenTokens(start: number, end: number): void {
    const to = Math.max(written.tokens[end - 1]!.end, findCutBefore(written, end));
    const shift = appendText(written, findCutBefore(written, start), to);
    for (let index = start; index < end; index++) addToken(written.tokens[index]!, shift, 0n, index, index);
  }

  function addBranchItem(branch: ReferenceBranch, { index, tokenId }: PathItem): void {
    const source = getBranchSource(branch);
    const replacesTokens = branch.start < branch.end;
    if (replacesTokens && index <= branch.tokens.start) {
      const shift = appendText(written, findCutBefore(written, branch.start), source.end);
      const word = createPlainWord(written.transcript.text.slice(source.start, source.end));
      skipped.push(createToken(word, source.start + shift, source.end + shift, skippedMask));
      branchesBySkippedOffset.set(source.start + shift, branch);
    }
    const token = branch.text.tokens[index];
    if (token) {
      const continues = index > branch.tokens.start && slices.at(-1)!.branch === branch;
      const shift = appendText(branch.text, continues ? copies.at(-1)!.end : token.start, token.end, branch);
      addToken(token, shift, branchMask, tokenId, Math.max(0, branch.start - Number(!replacesTokens)));
    }
    if (replacesTokens && (!token || index === branch.tokens.end - 1))
      appendText(written, source.end, Math.max(source.end, findCutBefore(written, branch.end)), null, true);
  }

  if (written.tokens.length === 0) appendText(written, 0, written.transcript.text.length);
  for (let position = 0; position < items.length; position++) {
    const item = items[position]!;
    if (position > 0 && !isSuccessor(items[position - 1]!, item)) jumps.add(tokens.length);
    if (item.branch?.kind === 'optionalWord') addWrittenTokens(item.branch.start, item.branch.end);
    else if (item.branch) addBranchItem(item.branch, item);
    else {
      let end = item.index + 1;
      for (; items[position + 1]?.tokenId === end && end < written.tokens.length; end++) position++;
      addWrittenTokens(item.index, end);
    }
  }

  const parts: string[] = [];
  const removed: Token[] = [];
  slices.forEach(({ start: offset }, index) => {
    const { text, start, end } = copies[index]!;
    parts.push(offset > (slices[index - 1]?.end ?? 0) ? ' ' : '', text.transcript.text.slice(start, end));
    let next = findFirstIndex(text.removed.length, (candidate) => text.removed[candidate]!.start >= start);
    for (let token; (token = text.removed[next++]) && token.start < end;)
      removed.push(
        createToken(token.word, offset + token.start - start, offset + Math.min(token.end, end) - start, token.rules),
      );
  });
  let removedEnd = 0;
  const disjoint = [...skipped, ...removed]
    .sort((first, second) => first.start - second.start)
    .filter(({ start, end }) => start >= removedEnd && (removedEnd = end) >= 0);
  const { spans } = written.transcript;
  const transcript = { text: parts.join(''), ...(spans && { spans: sliceSegments(spans, slices) }) };
  return {
    text: { transcript, tokens, removed: disjoint, labels: written.labels, appliedEntries: written.appliedEntries },
    path: {
      written,
      tokenIds: new Int32Array(tokenIds),
      writtenIndexes: new Int32Array(writtenIndexes),
      jumps,
      slices,
      branchesBySkippedOffset,
    },
  };
}
