import { checkLimit } from '../../model/limits';
import { sortByStartTime } from '../builder';
import { toTranscriptContent, type TranscriptFormat } from '../format';
import { getXmlRootName } from '../lines';
import { parseTimestamp } from '../turns/clock';
import type { XmlElement } from '../xml';
import { convertCuesToTranscript, escapeCueText, type CaptionCue } from './cues';

const getLocalName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Looks `name` up under any namespace prefix. */
function getAttribute({ attributes }: XmlElement, name: string): string | undefined {
  return Object.entries(attributes).find(([key]) => getLocalName(key) === name)?.[1];
}

function createTimeParser(root: XmlElement): (element: XmlElement, name: string) => number | undefined {
  const getRate = (name: string): number => Number(getAttribute(root, name));
  const [numerator = 0, denominator = 0] = getAttribute(root, 'frameRateMultiplier')?.split(' ').map(Number) ?? [];
  const frameRate = (getRate('frameRate') || 30) * (numerator / denominator || 1);
  const tickRate = getRate('tickRate') || (getRate('frameRate') ? frameRate * (getRate('subFrameRate') || 1) : 1);
  const secondsByUnit: Record<string, number> = { h: 3600, m: 60, s: 1, ms: 0.001, f: 1 / frameRate, t: 1 / tickRate };
  return (element, name) => {
    const time = getAttribute(element, name) ?? '';
    const [, count, unit] = /^([\d.]+)(h|ms?|s|f|t)$/.exec(time) ?? [];
    const fields = time.split(':');
    const seconds = unit
      ? Number(count) * secondsByUnit[unit]!
      : parseTimestamp(fields.slice(0, 3).join(':')) + Math.trunc(Number(fields[3] ?? 0)) / frameRate;
    return Number.isFinite(seconds) ? seconds : undefined;
  };
}

const isElement = (node: XmlElement['children'][number]): node is XmlElement => node.type === 'element';

/** Metadata and embedded resources, which a paragraph may hold beside its text. */
const NON_TEXT_ELEMENTS = new Set(['metadata', 'title', 'desc', 'copyright', 'agent', 'image', 'audio', 'data']);

/** Returns the text of `element` as cue markup, with a voice tag wherever the speaker changes. */
function extractCueMarkup(
  element: XmlElement,
  speaker: string,
  findSpeaker: (element: XmlElement) => string | undefined,
  depth: number,
): string {
  checkLimit('nesting', depth);
  const name = getLocalName(element.name);
  if (name === 'br') return '\n';
  if (NON_TEXT_ELEMENTS.has(name) || /^(?:text|delimiter)/.test(getAttribute(element, 'ruby') ?? '')) return '';
  const ownSpeaker = findSpeaker(element) ?? speaker;
  const markup = element.children
    .map((node) =>
      isElement(node)
        ? extractCueMarkup(node, ownSpeaker, findSpeaker, depth + 1)
        : 'text' in node
          ? escapeCueText(node.text.replace(/\s+/g, ' '))
          : '',
    )
    .join('');
  const createVoiceTag = (voice: string): string =>
    voice ? `<v ${escapeCueText(voice).replaceAll('>', '&gt;')}>` : '';
  return ownSpeaker === speaker ? markup : createVoiceTag(ownSpeaker) + markup + createVoiceTag(speaker);
}

/** Timed Text Markup Language, also called DFXP, with its profiles IMSC, EBU-TT and iTT. */
export const ttml: TranscriptFormat = {
  name: 'TTML',
  recognizes: (source) => getLocalName(getXmlRootName(source) ?? '') === 'tt',
  async read({ text }, options) {
    const root = (await import('../xml')).parseXmlDocument(text);
    const parseTime = createTimeParser(root);
    const agentNames = new Map<string | undefined, string>();
    const cues: CaptionCue[] = [];
    function findSpeaker(element: XmlElement): string | undefined {
      const agent = getAttribute(element, 'agent');
      return agent && (agentNames.get(agent) || agent);
    }
    /** An element's times are relative to the start of `parent`. Without an end of its own, it ends with `parent`. */
    function visitElement(element: XmlElement, parent: Omit<CaptionCue, 'lines'>, depth: number): void {
      checkLimit('nesting', depth);
      const name = getLocalName(element.name);
      const children = element.children.filter(isElement);
      // A paragraph without times takes those of its spans.
      const findTime = (key: string, select: (times: number[]) => number | undefined): number | undefined =>
        parseTime(element, key) ??
        (name === 'p' ? select(children.flatMap((child) => parseTime(child, key) ?? [])) : undefined);
      const startTime = parent.startTime + (findTime('begin', (times) => times[0]) ?? 0);
      const [duration, end] = [parseTime(element, 'dur'), findTime('end', (times) => times.at(-1))];
      const endTime =
        duration === undefined ? (end === undefined ? parent.endTime : parent.startTime + end) : startTime + duration;
      const cue = { startTime, endTime, speaker: findSpeaker(element) ?? parent.speaker };
      if (name === 'agent') agentNames.set(getAttribute(element, 'id'), children[0]?.text.trim() ?? '');
      if (name !== 'p') return children.forEach((child) => visitElement(child, cue, depth + 1));
      cues.push({ ...cue, lines: extractCueMarkup(element, cue.speaker ?? '', findSpeaker, depth).split('\n') });
    }
    visitElement(root, { startTime: 0, endTime: NaN }, 0);
    return toTranscriptContent(await convertCuesToTranscript(sortByStartTime(cues), options));
  },
};
