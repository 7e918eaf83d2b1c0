import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from './languages.js';

export function createSeededRandom(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Returns a function that generates a reference of `length` words and one hypothesis per entry of `errorRates`. */
export function createTranscriptGenerator(tag, seed) {
  const random = createSeededRandom(seed);
  const { common, syllables: parts, variants, variantRate = 0.04, space, marks } = LANGUAGES[tag];
  const pickRandom = (items) => items[Math.floor(random() * items.length)];
  const generateWord = () =>
    Array.from({ length: (space ? 2 : 1) + Math.floor(random() * 2) }, () => pickRandom(parts)).join('');
  const vocabulary = [...common, ...Array.from({ length: 12_000 }, generateWord)];
  const sampleZipfWord = () => vocabulary[Math.floor(vocabulary.length ** random()) - 1];

  function simulateRecognition([written, spoken], errorRate, spellsOut) {
    const word = spellsOut ? spoken : written;
    if (random() >= errorRate) return word;
    return pickRandom([
      sampleZipfWord(),
      word + pickRandom(parts),
      pickRandom(parts) + word.slice(2),
      '',
      word + space + sampleZipfWord(),
    ]);
  }

  function formatTranscript(words, endings) {
    const text = words
      .map((word, index) => word && word + endings[index])
      .filter(Boolean)
      .join(space);
    return text.replace(/(^|\. )[a-z]/g, (sentenceStart) => sentenceStart.toUpperCase());
  }

  return (length, errorRates) => {
    const referenceWords = Array.from({ length }, () =>
      random() < variantRate ? pickRandom(variants) : Array(2).fill(sampleZipfWord()),
    );
    const endings = referenceWords.map((_, index) =>
      index === length - 1 || random() < 0.06 ? marks[1] : random() < 0.06 ? marks[0] : '',
    );
    const generateHypothesis = (errorRate, engine) =>
      referenceWords.map((word) =>
        errorRate === 1 ? sampleZipfWord() : simulateRecognition(word, errorRate, engine % 2 === 1),
      );
    return [referenceWords.map(([written]) => written), ...errorRates.map(generateHypothesis)].map((words) =>
      formatTranscript(words, endings),
    );
  };
}

/** Writes the study as one table, and returns its path. */
export function writeTableStudy({ language = 'en', recordings, words, errorRates }, outputDirectory, seed) {
  const generateTranscripts = createTranscriptGenerator(language, seed);
  const rows = Array.from({ length: recordings }, (_, index) => [
    `r${index}`,
    `group ${index % 4}`,
    ...generateTranscripts(words, errorRates),
  ]);
  const header = ['id', 'category', 'reference', ...errorRates.map((_, engine) => `engine-${engine + 1}`)];
  const path = join(outputDirectory, 'study.csv');
  writeFileSync(path, [header, ...rows].map((row) => row.map((cell) => `"${cell}"`).join(',')).join('\n'));
  return path;
}

/** Writes a list of words of the language's vocabulary, and returns its path. */
export function writeKeywords({ language = 'en' }, outputDirectory, seed) {
  const generateTranscripts = createTranscriptGenerator(language, seed);
  const terms = new Set(
    Array.from({ length: 2000 }, () => generateTranscripts(1, [])[0].slice(0, -1)).filter(
      (term) => term.length > (LANGUAGES[language].space ? 5 : 1),
    ),
  );
  const path = join(outputDirectory, 'keywords.txt');
  writeFileSync(path, [...terms].join('\n'));
  return path;
}
