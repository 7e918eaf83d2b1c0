import type { TranscriptFormat } from './format';

export const plainText: TranscriptFormat = {
  name: 'Text',
  recognizes: () => true,
  read: ({ text }) => ({ kind: 'transcript', transcript: { text: text.trim() } }),
};
