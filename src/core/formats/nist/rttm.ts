import { checkLimit } from '../../model/limits';
import type { ScoringRegion, WordlessSegment } from '../../model/study';
import { InputError } from '../../utils/input-error';
import { joinSegments, sortByStartTime, type TranscriptSegment } from '../builder';
import { interleaveTracks } from '../channels';
import type { TranscriptFormat } from '../format';
import { forEachLine, isNistComment } from '../lines';

const ROW_TYPES = 'SPEAKER|SPKR-INFO|LEXEME|NON-LEX|NON-SPEECH|SEGMENT|NOSCORE|NO_RT_METADATA|FILLER|EDIT|IP|SU|CB|A/P';
export const RTTM_ROW = new RegExp(String.raw`^(?:${ROW_TYPES})(?:\s+\S+){2}(?:\s+(?:[-\d.e*]+|<NA>)){2}(?:\s+\S+){3}`);

interface RttmRecording {
  turns: WordlessSegment[];
  words: TranscriptSegment[];
  regions: ScoringRegion[];
}

/** Rich Transcription Time Marks. `SPEAKER` rows say who spoke when; `LEXEME` rows, which are rare, hold words. */
export const rttm: TranscriptFormat = {
  name: 'NIST RTTM',
  recognizes: ({ firstLines }) => RTTM_ROW.test(firstLines.find((line) => !isNistComment(line)) ?? ''),
  read({ text }) {
    const recordings = new Map<string, RttmRecording>();
    forEachLine(text, (line) => {
      if (isNistComment(line)) return;
      const [type, id = '', , start = '', duration = '', word = '', , speaker = ''] = line.split(/\s+/);
      const startTime = Number.parseFloat(start);
      const endTime = Number((startTime + Number.parseFloat(duration)).toFixed(6));
      if (
        !RTTM_ROW.test(line) ||
        (/^(?:SPEAKER|NOSCORE)$/.test(type!) && !(Number.isFinite(endTime) && endTime >= startTime))
      )
        throw new InputError('it is not “type file channel start duration word subtype speaker”.');
      if (!recordings.has(id)) checkLimit('rows', recordings.set(id, { turns: [], words: [], regions: [] }).size);
      const { turns, words, regions } = recordings.get(id)!;
      if (type === 'SPEAKER') turns.push({ startTime, endTime, speaker });
      else if (type === 'NOSCORE') regions.push({ startTime, endTime, isScored: false });
      else if (type === 'LEXEME')
        words.push({ text: word, startTime, endTime, speaker: speaker === '<NA>' ? undefined : speaker });
    });
    const utterances = Array.from(recordings, ([id, { turns, words, regions }]) => {
      const tracks = Map.groupBy(sortByStartTime(words), ({ speaker }) => speaker);
      const transcript = {
        ...joinSegments(interleaveTracks([...tracks.values()]), ' '),
        ...(turns.length > 0 && { wordlessSegments: sortByStartTime(turns) }),
        ...(regions.length > 0 && { regions }),
      };
      return { id, transcript };
    });
    return { kind: 'utterances', utterances };
  },
};
