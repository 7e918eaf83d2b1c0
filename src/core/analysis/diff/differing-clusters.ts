import { alignWords } from '../../alignment/align';
import { HIT } from '../../alignment/operations';
import { splitGraphemes } from '../../normalization/clusters';
import { consumesToken, type AlignmentSide } from '../../comparison/alignment-steps';

/** Some whole grapheme clusters of a word. */
export interface ClusterRun {
  text: string;
  differs: boolean;
}

/** Below this ratio of common clusters, the words are unrelated and their matches are coincidental. */
const MIN_SHARED_RATIO = 0.4;
const MAX_WORD_LENGTH = 200;

/** Where two similar words differ. `fold` hides the differences that do not count. */
export function findDifferingClusters(
  words: Record<AlignmentSide, string>,
  fold: (cluster: string) => string,
): Record<AlignmentSide, ClusterRun[]> | undefined {
  if (Math.max(words.reference.length, words.hypothesis.length) > MAX_WORD_LENGTH) return undefined;
  const clusters = { reference: splitGraphemes(words.reference), hypothesis: splitGraphemes(words.hypothesis) };
  const operations = alignWords(clusters.reference.map(fold), clusters.hypothesis.map(fold));
  const sharedCount = operations.filter((operation) => operation === HIT).length;
  if (sharedCount === operations.length || sharedCount < MIN_SHARED_RATIO * operations.length) return undefined;

  const getClusterRuns = (side: AlignmentSide): ClusterRun[] => {
    const runs: ClusterRun[] = [];
    operations
      .filter((operation) => consumesToken(operation, side))
      .forEach((operation, index) => {
        const differs = operation !== HIT;
        const text = clusters[side][index]!;
        if (runs.at(-1)?.differs === differs) runs.at(-1)!.text += text;
        else runs.push({ text, differs });
      });
    return runs;
  };
  return { reference: getClusterRuns('reference'), hypothesis: getClusterRuns('hypothesis') };
}
