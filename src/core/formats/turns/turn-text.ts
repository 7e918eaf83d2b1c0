import type { TranscriptFormat } from '../format';
import { hasTurnLayout, readTurns } from './parse-turns';

export const turnText: TranscriptFormat = {
  name: 'Text with turns',
  recognizes: ({ firstLines }) => firstLines.length > 0 && hasTurnLayout(firstLines),
  read: ({ text }, options) => readTurns({ lines: text.split('\n') }, options),
};
