import { joinSegments, type TranscriptSegment } from '../builder';
import { toTranscriptContent, type TranscriptFormat } from '../format';
import { getXmlRootName } from '../lines';
import { SENTENCE_END } from '../turns/line';
import type { XmlElement } from '../xml';

/** The points of the common timeline are ordered, but need not have times. */
type Timeline = Map<string | undefined, { index: number; time: number }>;

interface TierUtterance extends TranscriptSegment {
  startIndex: number;
}

/** Joins adjacent `events` up to a sentence's end. An overlap cuts an event at any point, even within a word. */
function joinEvents(events: XmlElement[], timeline: Timeline, speaker: string | undefined): TierUtterance[] {
  const getIndex = ({ attributes }: XmlElement): number => timeline.get(attributes.start)?.index ?? 0;
  // By convention a word ends in a space, but imported tiers have none.
  const joiner = events.some(({ text }) => text.endsWith(' ')) ? '' : ' ';
  const utterances: TierUtterance[] = [];
  let previous: XmlElement | undefined;
  for (const event of events.toSorted((first, second) => getIndex(first) - getIndex(second))) {
    const { start, end } = event.attributes;
    if (!previous || previous.attributes.end !== start || SENTENCE_END.test(previous.text.trim()))
      utterances.push({ text: '', speaker, startIndex: getIndex(event), startTime: timeline.get(start)?.time });
    const utterance = utterances.at(-1)!;
    utterance.text += joiner + event.text;
    utterance.endTime = timeline.get(end)?.time;
    previous = event;
  }
  return utterances;
}

/** A basic transcription (.exb). Tiers of type "t" hold speech; the others describe or annotate it. */
export const exmaralda: TranscriptFormat = {
  name: 'EXMARaLDA',
  recognizes: (source) => getXmlRootName(source) === 'basic-transcription',
  async read({ text }) {
    const { findElementsAtPath, parseXmlDocument } = await import('../xml');
    const root = parseXmlDocument(text);
    const speakerNames = new Map(
      findElementsAtPath(root, 'head', 'speakertable', 'speaker').map((speaker) => [
        speaker.attributes.id,
        findElementsAtPath(speaker, 'abbreviation')[0]?.text.trim(),
      ]),
    );
    const timeline: Timeline = new Map(
      findElementsAtPath(root, 'basic-body', 'common-timeline', 'tli').map(({ attributes }, index) => [
        attributes.id,
        { index, time: Number.parseFloat(attributes.time ?? '') },
      ]),
    );
    const utterances = findElementsAtPath(root, 'basic-body', 'tier')
      .filter(({ attributes }) => attributes.type === 't')
      .flatMap((tier) => {
        const { speaker } = tier.attributes;
        return joinEvents(findElementsAtPath(tier, 'event'), timeline, speakerNames.get(speaker) || speaker);
      })
      .sort((first, second) => first.startIndex - second.startIndex);
    return toTranscriptContent(joinSegments(utterances, '\n'));
  },
};
