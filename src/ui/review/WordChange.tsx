import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { findDifferingClusters } from '../../core/analysis/diff/differing-clusters';
import { detectTextDirection, type TextDirection } from '../../core/analysis/diff/direction';
import type { WordPair } from '../../core/comparison/error-classes/splits';
import { joinClassNames } from '../controls/class-names';
import { TaggedText } from '../controls/TaggedText';
import styles from './review.module.css';

/** Prefixes a dotted circle if `words` starts with a combining mark. */
function addDottedCircle(words: string): string {
  return /^\p{M}/u.test(words) ? `◌${words}` : words;
}

function ScreenReaderText({ children }: { children: string }): ReactNode {
  return <span className="visually-hidden">{children}</span>;
}

/** Returns both sides, with the differing clusters of similar words highlighted. */
export function highlightDifferences({ referenceText, hypothesisText }: WordPair): Record<keyof WordPair, ReactNode> {
  const sides = { reference: addDottedCircle(referenceText), hypothesis: addDottedCircle(hypothesisText) };
  const runs = findDifferingClusters(sides, (cluster) => cluster.toLowerCase());
  const renderSide = (side: keyof typeof sides): ReactNode =>
    runs?.[side].map(({ text, differs }, index) =>
      differs ? (
        <span key={index} className={styles.differs}>
          {text}
        </span>
      ) : (
        text
      ),
    ) ?? <TaggedText text={sides[side]} />;
  return { referenceText: renderSide('reference'), hypothesisText: renderSide('hypothesis') };
}

/** Reference words against hypothesis words. A deletion is red and an insertion is underlined. */
export function WordChange({
  referenceText,
  hypothesisText,
  direction = detectTextDirection(referenceText || hypothesisText),
}: WordPair & { direction?: TextDirection }): ReactNode {
  const unpairedClass = (!referenceText || !hypothesisText) && styles.alone;
  const highlighted = highlightDifferences({ referenceText, hypothesisText });
  return (
    <span dir={direction}>
      {referenceText && (
        <bdi className={joinClassNames(styles.reference, unpairedClass)}>{highlighted.referenceText}</bdi>
      )}
      {!unpairedClass && (
        <>
          {' '}
          <ArrowRight aria-hidden className={styles.arrow} />
          <ScreenReaderText>became</ScreenReaderText>{' '}
        </>
      )}
      {hypothesisText && (
        <bdi className={joinClassNames(styles.hypothesis, unpairedClass)}>{highlighted.hypothesisText}</bdi>
      )}
      {unpairedClass && <ScreenReaderText>{referenceText ? ', deleted' : ', inserted'}</ScreenReaderText>}
    </span>
  );
}

interface ChangeInContextProps extends WordPair {
  before: string;
  after: string;
  language: string;
}

/** A change within the running text around it. */
export function ChangeInContext({
  before,
  after,
  language,
  referenceText,
  hypothesisText,
}: ChangeInContextProps): ReactNode {
  const direction = detectTextDirection(before + (referenceText || hypothesisText) + after);
  return (
    <p dir={direction} lang={language} className={styles.words}>
      <TaggedText text={before} />
      {!referenceText && ' '}
      <WordChange referenceText={referenceText} hypothesisText={hypothesisText} direction={direction} />
      {!referenceText && !before && ' '}
      <TaggedText text={after} />
    </p>
  );
}
