import type { Transcript } from '../model/study';
import type { RuleBehavior, SourceCut } from './rules/rule';
import type { ScoredText, Token } from './token';
import { createPlainWord, type Lexicon } from './tokens/lexicon';
import { tokenizeRange } from './tokens/tokenize';
import { createToken } from './tokens/word';

export interface ActiveBehavior extends RuleBehavior {
  mask?: bigint;
}

const EMPTY_LIST: readonly never[] = [];

/** Applies the rewrites to one text: cuts what is not speech, splits the rest into tokens, then edits those. */
export function createRewriter(
  lexicon: Lexicon,
  behaviors: readonly ActiveBehavior[],
): (transcript: Transcript) => ScoredText {
  const cutters = behaviors.flatMap(({ cut, mask = 0n }) => (cut ? [{ cut, mask }] : []));
  const edits = behaviors.flatMap(({ edit }) => edit ?? []);

  return (transcript) => {
    const source = transcript.text;
    const cuts: (SourceCut & { mask: bigint })[] = [];
    for (const { cut, mask } of cutters) for (const range of cut(source)) cuts.push({ ...range, mask });
    const tokens: Token[] = [];
    const removed: Token[] = [];
    let from = 0;
    for (const cut of cuts.sort((first, second) => first.start - second.start)) {
      if (cut.isKept || cut.end <= from) continue;
      const start = Math.max(from, cut.start);
      tokenizeRange(lexicon, source, from, start, tokens);
      removed.push(createToken(createPlainWord(source.slice(start, cut.end)), start, cut.end, cut.mask));
      from = cut.end;
    }
    tokenizeRange(lexicon, source, from, source.length, tokens);
    const labels = cuts.length > 0 ? cuts.flatMap((cut) => cut.label ?? []) : EMPTY_LIST;
    let text: ScoredText = { transcript, tokens, removed, labels, appliedEntries: EMPTY_LIST };
    for (const edit of edits) text = edit(text);
    return text;
  };
}
