import { createChoice, verbalizeWords, type Verbalizer, type Verbalization } from '../respell/verbalization';
import { getCauseMask } from '../rules/registry';
import type { TokenizedPassage } from '../tokens/gaps';
import type { Lexicon } from '../tokens/lexicon';
import { PhraseTable } from '../tokens/phrase-table';
import { tokenizePhrase } from '../tokens/tokenize';
import type { CaseMatcher } from './case-matcher';

/** Every member of a group is read as its first few, which lets the other rules build on those. */
const READ_MEMBERS = 8;
/** Comparing two words costs the product of their readings, so a word in many entries is read by the first few. */
const MAX_ENTRIES_PER_MEMBER = 4;

interface MemberReading {
  text: string;
  reading: Verbalization;
  /** The entry's index in the list. */
  index: number;
}

/** Reads each member of an equal entry as the others, so that with `bucks = dollars`, "five bucks" matches $5. */
export function createEqualReader(groups: readonly string[][], lexicon: Lexicon, caseMatcher: CaseMatcher): Verbalizer {
  const table = new PhraseTable<MemberReading>('folded');
  groups.forEach((group, index) => {
    const members = group
      .map((text) => ({ text, tokens: tokenizePhrase(lexicon, text) }))
      .filter(({ tokens }) => tokens.length > 0);
    const readings = members
      .slice(0, READ_MEMBERS)
      .map(({ tokens }) => verbalizeWords(tokens.map(({ word }) => word.key)));
    for (const { text, tokens } of members) table.add(tokens, { text, reading: createChoice(...readings), index });
  });

  function findMembers(
    passage: TokenizedPassage,
    start: number,
  ): (MemberReading & { end: number; isMatch: boolean })[] {
    return (table.find(passage.tokens, start) ?? []).flatMap(({ end, values }) =>
      values.slice(0, MAX_ENTRIES_PER_MEMBER).map((value) => ({
        ...value,
        end,
        isMatch: caseMatcher.matchCase(value.text, passage, start, end) !== 'mismatch',
      })),
    );
  }

  /** Readings have no case, so the other side's range is checked for a member of the group in the wrong case. */
  function hasCaseMismatch(groupIndex: number, passage: TokenizedPassage, start: number, end: number): boolean {
    for (let tokenIndex = start; tokenIndex < end; tokenIndex++) {
      const members = findMembers(passage, tokenIndex).filter(({ index }) => index === groupIndex);
      if (members.length > 0 && !members.some(({ isMatch }) => isMatch)) return true;
    }
    return false;
  }

  return {
    mask: getCauseMask('equivalents'),
    appliesTo: (word) => table.hasFirstWord(word),
    getSpans: (passage, start) =>
      findMembers(passage, start)
        .filter(({ isMatch }) => isMatch)
        .map(({ end, reading, index }) => ({
          end,
          verbalization: reading,
          entry: { list: 'equivalents', index },
          rejectsMatch: (...range) => hasCaseMismatch(index, ...range),
        })),
  };
}
