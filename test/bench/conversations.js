import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSeededRandom, createTranscriptGenerator } from './studies.js';

const WORDS_PER_SECOND = 2.8;
const WRONG_SPEAKER_RATE = 0.05;

const formatTimestamp = (seconds) => new Date(seconds * 1000).toISOString().slice(11, 23);

function formatCaptions(turns) {
  const cues = turns
    .filter(({ text }) => text !== '')
    .sort((a, b) => a.startTime - b.startTime)
    .map(
      ({ startTime, duration, speaker, text }) =>
        `${formatTimestamp(startTime)} --> ${formatTimestamp(startTime + duration)}\n<v Speaker ${speaker + 1}>${text}`,
    );
  return ['WEBVTT', ...cues].join('\n\n');
}

function formatWordsInTimeOrder(turns) {
  return turns
    .flatMap(({ startTime, duration, text }) =>
      text.split(' ').map((word, index, { length }) => [startTime + (duration * index) / length, word]),
    )
    .sort((a, b) => a[0] - b[0])
    .map(([, word]) => word)
    .join(' ');
}

/**
 * Writes an stm reference with tags. Every second engine has captions with speakers; the others have the words of all
 * speakers in time order. `overlapRate` is the share of turns that begin before the previous one ends.
 */
export function writeConversations(shape, outputDirectory, seed) {
  const { language = 'en', recordings, seconds, speakerCount, meanTurnWords, overlapRate, errorRates } = shape;
  const random = createSeededRandom(seed);
  const generateTranscripts = createTranscriptGenerator(language, seed);
  const referenceLines = [];
  for (let recording = 0; recording < recordings; recording++) {
    const engineTurns = errorRates.map(() => []);
    const endTimes = Array(speakerCount).fill(0);
    for (let time = 0, speaker = 0; time < seconds;) {
      speaker = (speaker + 1 + Math.floor(random() * (speakerCount - 1))) % speakerCount;
      const wordCount = 1 + Math.floor(-Math.log(1 - random()) * meanTurnWords);
      const [reference, ...hypotheses] = generateTranscripts(wordCount, errorRates);
      const [startTime, duration] = [Math.max(time, endTimes[speaker]), wordCount / WORDS_PER_SECOND];
      endTimes[speaker] = startTime + duration;
      const tag = random() < 0.2 ? ' [inaudible]' : '';
      referenceLines.push(
        `r${recording} A s${speaker} ${startTime.toFixed(2)} ${endTimes[speaker].toFixed(2)} ${reference}${tag}`,
      );
      hypotheses.forEach((text, engine) => {
        const detectedSpeaker = (speaker + Number(random() < WRONG_SPEAKER_RATE)) % speakerCount;
        engineTurns[engine].push({ startTime, duration, speaker: detectedSpeaker, text });
      });
      time = random() < overlapRate ? startTime + duration * random() : Math.max(...endTimes) + 0.1;
    }
    engineTurns.forEach((turns, engine) => {
      const directory = join(outputDirectory, `engine-${engine + 1}`);
      mkdirSync(directory, { recursive: true });
      if (engine % 2 === 1) writeFileSync(join(directory, `r${recording}.vtt`), formatCaptions(turns));
      else writeFileSync(join(directory, `r${recording}.txt`), formatWordsInTimeOrder(turns));
    });
  }
  writeFileSync(join(outputDirectory, 'reference.stm'), referenceLines.join('\n'));
  return outputDirectory;
}
