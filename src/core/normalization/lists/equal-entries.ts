import { bisector, max } from 'd3-array';
import type { Settings } from '../../model/settings';
import { createRespelling, type TextPair, type RespellProposal, type Proposer } from '../respell/proposal';
import type { Verbalizer } from '../respell/verbalization';
import type { VerbalizationCache } from '../respell/verbalization-cache';
import { getCauseMask } from '../rules/registry';
import { getRewordedTexts, type ScoredFormatting } from '../tokens/rewording';
import { tokenizePhrase } from '../tokens/tokenize';
import { createEqualReader } from './equal-reader';
import { createMemberFinder, type Member, type MemberFinderContext, type MemberOccurrence } from './member-finder';

/** The user's equal entries, which the aligner applies after the rules. */
export interface EqualEntries {
  reader: Verbalizer;
  /** Appends a proposal for each two members of one entry. Returns false if the window holds no member. */
  propose: (...parameters: Parameters<Proposer>) => boolean;
  /** How many hits on either side of an error a member may include. */
  reach: number;
}

const EQUIVALENTS_MASK = getCauseMask('equivalents');
const startBisector = bisector((occurrence: MemberOccurrence) => occurrence.start);

/** Returns null if the lists need no pass after the rules. */
export function createEqualEntries(
  { equivalents, replacements, ignored }: Pick<Settings, 'equivalents' | 'replacements' | 'ignored'>,
  context: MemberFinderContext & { counted: ScoredFormatting },
): EqualEntries | null {
  const { lexicon, caseMatcher, counted } = context;
  // Replace US skips "us" in a mixed-case text but not in a lower-case one. The same source word must still match.
  const acronyms = [...replacements.map(({ from }) => from), ...ignored].filter(caseMatcher.requiresCapitals);
  const members: Member[] = [
    ...equivalents.flatMap((group, groupIndex) => group.map((text) => ({ text, groupIndex, isSourceOnly: false }))),
    ...acronyms.map((acronym, index) => ({
      text: acronym.toLocaleLowerCase(context.language.tag),
      groupIndex: equivalents.length + index,
      isSourceOnly: true,
    })),
  ];
  if (members.length === 0) return null;

  const findMembers = createMemberFinder(members, context);
  const occurrenceCache = new WeakMap<VerbalizationCache, MemberOccurrence[]>();

  function getOccurrences(side: VerbalizationCache, start: number, end: number): MemberOccurrence[] {
    const occurrences = occurrenceCache.getOrInsertComputed(side, () => findMembers(side.passage));
    return occurrences
      .slice(startBisector.left(occurrences, start), startBisector.right(occurrences, end))
      .filter((occurrence) => occurrence.end <= end);
  }

  function createProposal(pair: TextPair, reference: MemberOccurrence, hypothesis: MemberOccurrence): RespellProposal {
    const window = {
      referenceStart: reference.start,
      referenceEnd: reference.end,
      hypothesisStart: hypothesis.start,
      hypothesisEnd: hypothesis.end,
    };
    const index = reference.groupIndex;
    const proposal =
      index < equivalents.length
        ? createRespelling(pair, window, EQUIVALENTS_MASK, { list: 'equivalents', index })
        : createRespelling(pair, window, getCauseMask('case'));
    const referenceTokens = pair.reference.passage.tokens.slice(reference.start, reference.end);
    const words = referenceTokens.map(({ word, text }) => ({ ...word, text }));
    // Where punctuation counts, the hypothesis keeps its edge marks unless the entry names them.
    const punctuation = counted.punctuation && !(reference.isLiteral && hypothesis.isLiteral);
    const hypothesisTokens = pair.hypothesis.passage.tokens.slice(hypothesis.start, hypothesis.end);
    getRewordedTexts(hypothesisTokens, words, { letterCase: false, punctuation }).forEach(
      (text, wordIndex) => (words[wordIndex]!.text = text),
    );
    return {
      ...proposal,
      words,
      verbatim: true,
      ...(hypothesis.removedToken && { restored: hypothesis.removedToken }),
    };
  }

  return {
    reader: createEqualReader(equivalents, lexicon, caseMatcher),
    reach: max(members, ({ text }) => tokenizePhrase(lexicon, text).length)! - 1,
    propose(pair, window, proposals) {
      const references = getOccurrences(pair.reference, window.referenceStart, window.referenceEnd);
      const hypotheses = getOccurrences(pair.hypothesis, window.hypothesisStart, window.hypothesisEnd);
      const hypothesesByGroup = Map.groupBy(hypotheses, ({ groupIndex }) => groupIndex);
      for (const reference of references)
        for (const hypothesis of hypothesesByGroup.get(reference.groupIndex) ?? [])
          if (!reference.removedToken || !hypothesis.removedToken)
            proposals.push(createProposal(pair, reference, hypothesis));
      return references.length + hypotheses.length > 0;
    },
  };
}
