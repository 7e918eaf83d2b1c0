export const SPEAKER_METRIC_IDS = ['cpwer', 'tcpwer', 'wder', 'der'] as const;
export type SpeakerMetricId = (typeof SPEAKER_METRIC_IDS)[number];

/** Bounds the band of tcpWER's alignment. */
export const MAX_COLLAR_SECONDS = 60;

/** In the order in which metrics are listed. */
export const METRIC_IDS = [
  'wer',
  'wordAccuracy',
  'weightedWer',
  'mer',
  'wil',
  'cer',
  'picer',
  'ser',
  'punctuationErrorRate',
  'segmentationErrorRate',
  'negationErrorRate',
  'numberErrorRate',
  'nameErrorRate',
  'droppedWordRate',
  'inventedWordRate',
  'loopWordRate',
  'precision',
  'recall',
  'f1',
  'piwer',
  'bleu',
  'bleuSubword',
  'rouge1',
  'rouge2',
  'rougeL',
  'keywordPrecision',
  'keywordRecall',
  'keywordF1',
  ...SPEAKER_METRIC_IDS,
  'combinedScore',
] as const;

export type MetricId = (typeof METRIC_IDS)[number];
