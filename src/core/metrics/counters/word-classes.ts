import type { Normalizer } from '../../normalization/normalizer';
import { forEachStep, HIT, INSERTION, SUBSTITUTION } from '../../alignment/operations';
import type { Counter } from '../metric';
import { memoizeByWordId, getWordIds } from '../units/vocabulary';
import { memoizeByReference } from '../../utils/memoize';

const fields = ['contentWords', 'contentErrors', 'functionWords', 'functionErrors', 'functionToContent'] as const;
export type WordClassField = (typeof fields)[number];

/** Without the case and punctuation rules, tokens keep their capitals and marks. */
const EDGE_MARKS = /^\p{P}+|\p{P}+$/gu;

export const getFunctionWordPredicate = memoizeByReference((normalizer: Normalizer) => {
  const { functionWords, tag } = normalizer.language;
  return memoizeByWordId(normalizer, (word) => functionWords.has(word.replace(EDGE_MARKS, '').toLocaleLowerCase(tag)));
});

/** An error belongs to the class of the reference word, or of the inserted word. */
export const wordClassCounter: Counter<WordClassField> = {
  id: 'wordClasses',
  fields,
  count(comparison) {
    const [reference, hypothesis] = getWordIds(comparison);
    const isFunctionWord = getFunctionWordPredicate(comparison.normalizer);
    const counts = { contentWords: 0, contentErrors: 0, functionWords: 0, functionErrors: 0, functionToContent: 0 };
    forEachStep(comparison.operations, (operation, referenceIndex, hypothesisIndex) => {
      if (isFunctionWord(operation === INSERTION ? hypothesis[hypothesisIndex]! : reference[referenceIndex]!)) {
        if (operation !== INSERTION) counts.functionWords++;
        if (operation !== HIT) counts.functionErrors++;
        if (operation === SUBSTITUTION && !isFunctionWord(hypothesis[hypothesisIndex]!)) counts.functionToContent++;
      } else {
        if (operation !== INSERTION) counts.contentWords++;
        if (operation !== HIT) counts.contentErrors++;
      }
    });
    return counts;
  },
};
