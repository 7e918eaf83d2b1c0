import { joinSegments, type TranscriptSegment } from '../builder';
import { toTranscriptContent, type TranscriptFormat } from '../format';
import { getXmlRootName } from '../lines';
import type { XmlElement } from '../xml';

/** `Sync` starts a segment, and `Who` switches between the speakers of a turn in which they overlap. */
function parseTurn(
  { attributes, children }: XmlElement,
  speakerNames: Map<string | undefined, string | undefined>,
): TranscriptSegment[] {
  const speakers = (attributes.speaker ?? '').split(' ').map((id) => speakerNames.get(id) ?? id);
  const segments: TranscriptSegment[] = [{ text: '', speaker: speakers[0], startTime: Number(attributes.startTime) }];
  let firstOpenIndex = 0;
  const closeSegments = (endTime: number): void => {
    for (; firstOpenIndex < segments.length; firstOpenIndex++) segments[firstOpenIndex]!.endTime = endTime;
  };
  for (const node of children) {
    const segment = segments.at(-1)!;
    if (!('attributes' in node)) segment.text += 'text' in node ? node.text : '';
    else if (node.name === 'Sync') {
      closeSegments(Number(node.attributes.time));
      segments.push({ text: '', speaker: segment.speaker, startTime: Number(node.attributes.time) });
    } else if (node.name === 'Who')
      segments.push({ text: '', speaker: speakers[Number(node.attributes.nb) - 1], startTime: segment.startTime });
    else {
      const { type = 'noise', extent = 'instantaneous', desc } = node.attributes;
      const isSound = node.name === 'Event' && type === 'noise' && extent === 'instantaneous' && desc;
      segment.text += isSound ? ` [${desc}] ` : ' ';
    }
  }
  closeSegments(Number(attributes.endTime));
  return segments.map((segment) => ({ ...segment, text: segment.text.replace(/\s+/g, ' ') }));
}

export const transcriber: TranscriptFormat = {
  name: 'Transcriber',
  recognizes: (source) => getXmlRootName(source) === 'Trans',
  async read({ text }) {
    const { findElementsAtPath, parseXmlDocument } = await import('../xml');
    const root = parseXmlDocument(text);
    const speakerNames = new Map(
      findElementsAtPath(root, 'Speakers', 'Speaker').map(({ attributes }) => [attributes.id, attributes.name]),
    );
    const turns = findElementsAtPath(root, 'Episode', 'Section', 'Turn');
    return toTranscriptContent(
      joinSegments(
        turns.flatMap((turn) => parseTurn(turn, speakerNames)),
        '\n',
      ),
    );
  },
};
