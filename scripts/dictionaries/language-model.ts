import { pathToFileURL } from 'node:url';
import { createSortedTable } from '../../src/core/languages/sorted-table.ts';

/** The language detector's n-gram model. */
export const LANGUAGE_MODEL_PATH = /node_modules\/eld\/src\/ngrams\/extrasmall\.js$/;

interface LanguageModel {
  /** By n-gram, the score of each language id. */
  ngrams: Record<string, Record<string, number>>;
}

/**
 * Returns a module with the exports of the model at `path`. The original is a literal of 50,000 objects that takes
 * 0.25 s to load. This one decodes an n-gram's scores from a `SortedTable` when they are read.
 */
export async function createLanguageModelModule(path: string): Promise<string> {
  const { ngramsData } = (await import(pathToFileURL(path).href)) as { ngramsData: LanguageModel };
  const { ngrams, ...otherFields } = ngramsData;
  const table = createSortedTable(
    Object.entries(ngrams).map(([ngram, scores]) => [ngram.replaceAll(' ', '\t'), JSON.stringify(scores)]),
  );
  const getSourcePath = (name: string): string => JSON.stringify(`/src/core/${name}.ts`);
  return `
    import { findValues } from ${getSourcePath('languages/sorted-table')};
    import { memoizeByString } from ${getSourcePath('utils/memoize')};
    const table = ${JSON.stringify(table)};
    const getScores = memoizeByString((ngram) => JSON.parse(findValues(table, ngram.replaceAll(' ', '\\t'))[0] ?? '{}'));
    export const ngramsData = { ...${JSON.stringify(otherFields)}, ngrams: new Proxy({}, { get: (_, ngram) => getScores(ngram) }) };`;
}
