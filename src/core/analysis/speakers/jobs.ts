import { concatenateResults, type Analysis, type Inspection } from '../../comparison/analysis-job';
import type { describeSpeakers, listSpeakerWordErrors, SpeakerTotal } from './details';
import type { listSpeakerMappings, SpeakerMappings } from './mappings';

const COLLAR_FIELDS = ['tcpwerCollar', 'derCollar'] as const;

export const describeSpeakersJob: Inspection<typeof describeSpeakers> = {
  name: 'describeSpeakers',
  settings: COLLAR_FIELDS,
};

export const listSpeakerMappingsJob: Analysis<typeof listSpeakerMappings, SpeakerMappings[][]> = {
  name: 'listSpeakerMappings',
  settings: COLLAR_FIELDS,
  merge: concatenateResults,
};

/** Merges into totals by the reference speaker's name. */
export const listSpeakerWordErrorsJob: Analysis<typeof listSpeakerWordErrors, Map<string, SpeakerTotal>> = {
  name: 'listSpeakerWordErrors',
  settings: [],
  merge(batches) {
    const totals = new Map<string, SpeakerTotal>();
    for (const { reference, referenceWords, errors } of concatenateResults(batches)) {
      if (reference === null) continue;
      const total = totals.getOrInsert(reference, { recordingCount: 0, referenceWords: 0, errors: 0 });
      total.recordingCount++;
      total.referenceWords += referenceWords;
      total.errors += errors;
    }
    return totals;
  },
};
