import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeConversations } from './conversations.js';
import { writeKeywords, writeTableStudy } from './studies.js';

const ERROR_RATES = [0.1, 0.13, 0.15, 0.12, 0.2, 0.17, 0.4];
const createErrorRates = (engineCount) =>
  Array.from({ length: engineCount }, (_, engine) => 0.06 + (0.15 * engine) / engineCount);

/** These also run with ten times the recordings. `rule` is the one whose cost the study is there to show. */
const USUAL_CASES = {
  lectures: { recordings: 70, words: 600, errorRates: ERROR_RATES.slice(0, 6) },
  sentences: { recordings: 10_000, words: 12, errorRates: ERROR_RATES.slice(0, 2) },
  consultations: {
    language: 'clinical',
    rule: 'overlap',
    recordings: 28,
    seconds: 480,
    speakerCount: 2,
    meanTurnWords: 13,
    overlapRate: 0.4,
    errorRates: createErrorRates(10),
  },
  meeting: {
    rule: 'overlap',
    recordings: 1,
    seconds: 3600,
    speakerCount: 15,
    meanTurnWords: 25,
    overlapRate: 0.2,
    errorRates: createErrorRates(7),
  },
  transliteration: {
    language: 'transliterated',
    rule: 'transliteration',
    recordings: 70,
    words: 600,
    errorRates: ERROR_RATES.slice(0, 4),
  },
  readings: {
    language: 'readings',
    rule: 'transliteration',
    recordings: 70,
    words: 1000,
    errorRates: ERROR_RATES.slice(0, 4),
  },
};

export const CASES = {
  'short-pair': { recordings: 1, words: 30, errorRates: [0.1] },
  ...Object.fromEntries(
    Object.entries(USUAL_CASES).flatMap(([name, shape]) => [
      [name, shape],
      [`${name}-x10`, { ...shape, recordings: 10 * shape.recordings }],
    ]),
  ),
  calls: { recordings: 44, words: 8000, errorRates: ERROR_RATES },
  'long-pair': { recordings: 1, words: 130_000, errorRates: [0.12] },
  'many-engines': { recordings: 70, words: 100, errorRates: createErrorRates(100) },
  telugu: { language: 'te', recordings: 70, words: 600, errorRates: ERROR_RATES.slice(2, 5) },
  japanese: { language: 'ja', recordings: 70, words: 1000, errorRates: ERROR_RATES.slice(0, 3) },
  'wholly-wrong': { recordings: 11, words: 8000, errorRates: [0.12, 1] },
};

/** Replaces the content of `outputDirectory` with the case's files. `scale` multiplies the number of recordings. */
export function writeCase(name, outputDirectory, { seed, scale }) {
  const shape = { ...CASES[name], recordings: Math.ceil(scale * CASES[name].recordings) };
  const studyDirectory = join(outputDirectory, 'study');
  rmSync(studyDirectory, { recursive: true, force: true });
  mkdirSync(studyDirectory);
  const writeStudy = shape.speakerCount ? writeConversations : writeTableStudy;
  return {
    path: writeStudy(shape, studyDirectory, seed),
    keywordsPath: writeKeywords(shape, outputDirectory, seed),
    rule: shape.rule,
  };
}
