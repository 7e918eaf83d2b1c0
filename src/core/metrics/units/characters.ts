import { appendCodePoints } from '../../alignment/distance';
import type { Symbols } from '../../alignment/strip';
import { Vocabulary } from '../../alignment/vocabulary';
import { splitGraphemes } from '../../normalization/clusters';
import type { Normalizer } from '../../normalization/normalizer';
import type { Comparison } from '../../comparison/comparison';
import type { Settings } from '../../model/settings';
import { memoizeByReference, memoizeLast } from '../../utils/memoize';
import { createScratchBuffer } from './scratch';
import { getWordIds } from './vocabulary';

/** A text encoded in units smaller than a word. Valid until the next comparison is encoded. */
export interface EncodedUnits {
  symbols: Symbols;
  /** The units of some words, each word followed by its space if spaces count. */
  sliceWords(start: number, end: number): Symbols;
  /** Where each word's units start, and where the last one's end. */
  starts: Int32Array;
}

type UnitEncoder = (comparison: Comparison) => [reference: EncodedUnits, hypothesis: EncodedUnits];

/** Appends the symbols of a text's units to `units`. */
type UnitAppender = (text: string, units: number[]) => void;

function createClusterAppender(): UnitAppender {
  const alphabet = new Vocabulary();
  return (text, units) => {
    for (const cluster of splitGraphemes(text)) units.push(alphabet.getId(cluster));
  };
}

/** Each distinct word is split once. */
function createUnitEncoder(createAppender: () => UnitAppender, keepSpaces: boolean): UnitEncoder {
  const getWordEncodings = memoizeByReference((normalizer: Normalizer) => {
    const appendUnits = createAppender();
    const { entries } = normalizer.vocabulary;
    const space: number[] = [];
    if (keepSpaces && normalizer.language.spaced) appendUnits(' ', space);
    // The units of all words, concatenated in word id order.
    const [wordUnits, ends] = [[] as number[], [0]];
    function encodeNewWords(): void {
      while (ends.length <= entries.length) {
        appendUnits(entries[ends.length - 1]!, wordUnits);
        if (space.length > 0) wordUnits.push(space[0]!);
        ends.push(wordUnits.length);
      }
    }
    return { wordUnits, ends, encodeNewWords, finalSpace: space.length };
  });

  function createSideEncoder(): (words: Symbols, normalizer: Normalizer) => EncodedUnits {
    const getStartsBuffer = createScratchBuffer();
    const getUnitsBuffer = createScratchBuffer();
    return memoizeLast((words: Symbols, normalizer: Normalizer): EncodedUnits => {
      const { wordUnits, ends, encodeNewWords, finalSpace } = getWordEncodings(normalizer);
      encodeNewWords();
      const starts = getStartsBuffer(words.length + 1);
      let length = (starts[0] = 0);
      for (let word = 0; word < words.length; word++) {
        const id = words[word]!;
        starts[word + 1] = length += ends[id + 1]! - ends[id]!;
      }
      const units = getUnitsBuffer(length);
      for (let word = 0, writeIndex = 0; word < words.length; word++) {
        const id = words[word]!;
        for (let unit = ends[id]!, end = ends[id + 1]!; unit < end; unit++) units[writeIndex++] = wordUnits[unit]!;
      }
      return {
        symbols: units.subarray(0, Math.max(0, length - finalSpace)),
        sliceWords: (start, end) => units.subarray(starts[start], starts[end]),
        starts,
      };
    });
  }

  const encodeReference = createSideEncoder();
  const encodeHypothesis = createSideEncoder();
  return (comparison) => {
    const [reference, hypothesis] = getWordIds(comparison);
    return [encodeReference(reference, comparison.normalizer), encodeHypothesis(hypothesis, comparison.normalizer)];
  };
}

const UNIT_ENCODERS: Record<Settings['characterUnit'], UnitEncoder> = {
  codePoint: createUnitEncoder(() => appendCodePoints, true),
  cluster: createUnitEncoder(createClusterAppender, true),
};

/** The units of CER: those of the scored tokens, with a space between tokens in scripts that use spaces. */
export function encodeCharacters(
  comparison: Comparison,
  unit: Settings['characterUnit'],
): [EncodedUnits, EncodedUnits] {
  return UNIT_ENCODERS[unit](comparison);
}

/** Grapheme clusters without spaces. */
export const encodeSubwords = createUnitEncoder(createClusterAppender, false);
