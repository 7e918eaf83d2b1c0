import { getJsonText } from '../json';
import { parseTimedText } from './passages';
import { createStreamFormat, selectFinalResults } from './streams';

const getEventType = (event: unknown): string => getJsonText(event, 'type') ?? '';

/** Events of a streamed file transcription, and of the Realtime API. */
const isResult = (event: unknown): boolean =>
  /^(?:transcript\.text|conversation\.item\.input_audio_transcription)\./.test(getEventType(event));

export const openAiStream = createStreamFormat({
  name: 'OpenAI (streaming)',
  isSignature: isResult,
  parseFinalResults(events) {
    // Diarized segments are repeated, without speakers, in the last event.
    const hasSegments = events.some((event) => getEventType(event).endsWith('.segment'));
    const finalType = hasSegments ? /\.segment$/ : /\.(?:done|completed)$/;
    return selectFinalResults(events.filter(isResult), (event) => finalType.test(getEventType(event))).map((event) => ({
      ...parseTimedText(event),
      text: getJsonText(event, 'text') ?? getJsonText(event, 'transcript') ?? '',
    }));
  },
});
