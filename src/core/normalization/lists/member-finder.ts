import type { Language } from '../../languages/language';
import type { Equivalences } from '../respell/equivalences';
import type { VerbalizationCache } from '../respell/verbalization-cache';
import { getCauseMask } from '../rules/registry';
import { createTermMatcher } from '../terms/term-finder';
import { getTokenTexts, type Token } from '../token';
import { findTokenIndexAfter, type TokenizedPassage } from '../tokens/gaps';
import type { Lexicon } from '../tokens/lexicon';
import { tokenizePhrase } from '../tokens/tokenize';
import type { CaseMatcher } from './case-matcher';

/** One form of an equal entry. */
export interface Member {
  text: string;
  groupIndex: number;
  /** It matches only the source text, not the output of a rewrite or another reading. */
  isSourceOnly: boolean;
}

export interface MemberOccurrence {
  groupIndex: number;
  /** Indexes of scored tokens. They are equal if a rewrite removed the member. */
  start: number;
  end: number;
  removedToken?: Token;
  /** The tokens are the member character for character, edge marks included. */
  isLiteral: boolean;
}

export interface MemberFinderContext {
  language: Language;
  lexicon: Lexicon;
  equivalences: Equivalences;
  caseMatcher: CaseMatcher;
}

/** Unlike tags and speaker labels, the words that these causes remove were spoken. */
const REMOVED_SPEECH_MASK = getCauseMask('fillers') | getCauseMask('disfluencies') | getCauseMask('ignored');

/**
 * Returns a function that lists a text's member occurrences, sorted by `start`. A member matches as scored (the form
 * in the error lists), as written in the source (the form in the diff), or through the equivalence rules.
 */
export function createMemberFinder(
  members: readonly Member[],
  { language, lexicon, equivalences, caseMatcher }: MemberFinderContext,
): (passage: TokenizedPassage) => MemberOccurrence[] {
  const separator = language.spaced ? ' ' : '';
  const phrases = members.map(({ text }) => ({ transcript: { text }, tokens: tokenizePhrase(lexicon, text) }));
  const matchTerms = createTermMatcher(
    phrases.map((phrase) => equivalences.createCache(phrase)),
    equivalences,
    language,
  );

  /** Every prefix of a member is a key too, with no members. */
  const membersByText = new Map<string, Member[]>();
  members.forEach((member, index) => {
    const forms = [member.text.split(' '), getTokenTexts(phrases[index]!.tokens)].map((words) => words.join(separator));
    for (const form of new Set(forms)) {
      for (let length = 1; length <= form.length; length++) membersByText.getOrInsert(form.slice(0, length), []);
      membersByText.get(form)?.push(member);
    }
  });

  function forEachLiteral(
    passage: TokenizedPassage,
    visit: (member: Member, start: number, end: number) => void,
  ): void {
    const { tokens } = passage;
    for (let start = 0; start < tokens.length; start++) {
      let text = tokens[start]!.text;
      for (let end = start + 1, candidates; (candidates = membersByText.get(text)); end++) {
        for (const member of candidates)
          if (caseMatcher.matchCase(member.text, passage, start, end) !== 'mismatch') visit(member, start, end);
        if (end === tokens.length) break;
        text += separator + tokens[end]!.text;
      }
    }
  }

  function findInSource({ transcript, tokens, removed = [] }: TokenizedPassage): MemberOccurrence[] {
    const occurrences: MemberOccurrence[] = [];
    const sourceTokens = tokenizePhrase(lexicon, transcript.text);
    forEachLiteral({ transcript, tokens: sourceTokens }, ({ groupIndex }, sourceStart, sourceEnd) => {
      const [startOffset, endOffset] = [sourceTokens[sourceStart]!.start, sourceTokens[sourceEnd - 1]!.end];
      const start = findTokenIndexAfter(tokens, startOffset);
      let end = start;
      while (end < tokens.length && tokens[end]!.start < endOffset) end++;
      if (start === end) {
        const removedToken = removed[findTokenIndexAfter(removed, startOffset)];
        if (removedToken && removedToken.start < endOffset && removedToken.rules & REMOVED_SPEECH_MASK)
          occurrences.push({ groupIndex, start, end, removedToken, isLiteral: true });
      } else if (tokens[start]!.start >= startOffset && tokens[end - 1]!.end <= endOffset) {
        occurrences.push({ groupIndex, start, end, isLiteral: true });
        // The diff quotes a shared range, such as "50%", for each of its tokens.
        if (end > start + 1 && tokens[start]!.start === tokens[end - 1]!.start)
          for (let index = start; index < end; index++)
            occurrences.push({ groupIndex, start: index, end: index + 1, isLiteral: true });
      }
    });
    return occurrences;
  }

  function findInScored(side: VerbalizationCache): MemberOccurrence[] {
    const { tokens } = side.passage;
    const occurrences: MemberOccurrence[] = [];
    const addOccurrence = (
      { groupIndex, isSourceOnly }: Member,
      start: number,
      end: number,
      isLiteral: boolean,
    ): void => {
      if (!isSourceOnly) occurrences.push({ groupIndex, start, end, isLiteral });
    };
    forEachLiteral(side.passage, (member, start, end) => addOccurrence(member, start, end, true));
    for (let start = 0; start < tokens.length; start++)
      for (const { term, end } of matchTerms(side, start))
        if (caseMatcher.matchCase(members[term]!.text, side.passage, start, end) !== 'mismatch')
          addOccurrence(members[term]!, start, end, false);
    return occurrences;
  }

  return (passage) => {
    const occurrences = [...findInSource(passage), ...findInScored(equivalences.createCache(passage))];
    // A literal occurrence precedes its non-literal duplicate, so the literal one is retained.
    const unique = new Map<string, MemberOccurrence>();
    for (const occurrence of occurrences) {
      const { groupIndex, start, end, removedToken } = occurrence;
      unique.getOrInsert(`${groupIndex} ${start} ${end} ${removedToken?.start}`, occurrence);
    }
    return [...unique.values()].sort((first, second) => first.start - second.start);
  };
}
