import { max } from 'd3-array';
import { escapeMarkup } from '../../utils/markup';
import type { TimedText } from './segments';

export interface Tier {
  name: string;
  speaker?: string;
  labels: TimedText[];
  /** Joins the texts of labels that start at the same time. */
  joiner: string;
}

/** In milliseconds. */
interface Interval {
  start: number;
  end: number;
  text: string;
}

const MIN_INTERVAL_MILLISECONDS = 10;

/** Praat and ELAN require ordered, disjoint, non-empty intervals, so each ends no later than the next starts. */
function toDisjointIntervals({ labels, joiner }: Tier): Interval[] {
  const intervals: Interval[] = [];
  for (const { startTime, endTime, text } of labels.toSorted((first, second) => first.startTime - second.startTime)) {
    const start = Math.max(0, Math.round(1000 * startTime));
    const end = Math.max(Math.round(1000 * endTime), start + MIN_INTERVAL_MILLISECONDS);
    const previous = intervals.at(-1);
    if (previous?.start === start) {
      previous.text += joiner + text;
      previous.end = Math.max(previous.end, end);
      continue;
    }
    if (previous) previous.end = Math.min(previous.end, start);
    intervals.push({ start, end, text });
  }
  return intervals;
}

/** A backslash starts a trigraph in Praat, and `\bs` is the one for a backslash. */
const quotePraatText = (text: string): string => `"${text.replaceAll('"', '""').replaceAll('\\', '\\bs')}"`;

/** Praat's long text format. Empty intervals fill the gaps. */
export function formatTextGrid(tiers: Tier[]): string {
  const tierIntervals = tiers.map(toDisjointIntervals);
  const duration = max(tierIntervals, (intervals) => intervals.at(-1)?.end) ?? MIN_INTERVAL_MILLISECONDS;
  const formatExtent = (indent: string, start: number, end: number): string =>
    `${indent}xmin = ${start / 1000}\n${indent}xmax = ${end / 1000}\n`;
  const items = tiers.map(({ name }, tierIndex) => {
    const intervals = [...tierIntervals[tierIndex]!, { start: duration, end: duration, text: '' }]
      .flatMap((interval, index, all) => [{ start: all[index - 1]?.end ?? 0, end: interval.start, text: '' }, interval])
      .filter(({ start, end }) => start < end);
    const body = intervals.map(
      ({ start, end, text }, index) =>
        `        intervals [${index + 1}]:\n${formatExtent('            ', start, end)}            text = ${quotePraatText(text)}\n`,
    );
    return `    item [${tierIndex + 1}]:\n        class = "IntervalTier"\n        name = ${quotePraatText(name)}\n${formatExtent('        ', 0, duration)}        intervals: size = ${intervals.length}\n${body.join('')}`;
  });
  return `File type = "ooTextFile"\nObject class = "TextGrid"\n\n${formatExtent('', 0, duration)}tiers? <exists>\nsize = ${tiers.length}\nitem []:\n${items.join('')}`;
}

/** XML 1.0 cannot represent most control characters. */
const escapeXml = (text: string): string => escapeMarkup(text.replace(/[^\P{Cc}\t\n]/gu, ' '));

/** EAF 3.0, with independent time-aligned tiers and no linked media. */
export function formatElan(tiers: Tier[]): string {
  const slots: string[] = [];
  const addSlot = (time: number): string =>
    `ts${slots.push(`    <TIME_SLOT TIME_SLOT_ID="ts${slots.length + 1}" TIME_VALUE="${time}"/>\n`)}`;
  const tierElements = tiers.map((tier) => {
    const annotations = toDisjointIntervals(tier).map(
      ({ start, end, text }) =>
        `    <ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="a${slots.length / 2 + 1}" TIME_SLOT_REF1="${addSlot(start)}" TIME_SLOT_REF2="${addSlot(end)}"><ANNOTATION_VALUE>${escapeXml(text)}</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></ANNOTATION>\n`,
    );
    const participant = tier.speaker ? ` PARTICIPANT="${escapeXml(tier.speaker)}"` : '';
    return `  <TIER LINGUISTIC_TYPE_REF="default-lt"${participant} TIER_ID="${escapeXml(tier.name)}">\n${annotations.join('')}  </TIER>\n`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>
<ANNOTATION_DOCUMENT AUTHOR="" DATE="${new Date().toISOString()}" FORMAT="3.0" VERSION="3.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://www.mpi.nl/tools/elan/EAFv3.0.xsd">
  <HEADER MEDIA_FILE="" TIME_UNITS="milliseconds"><PROPERTY NAME="lastUsedAnnotationId">${slots.length / 2}</PROPERTY></HEADER>
  <TIME_ORDER>
${slots.join('')}  </TIME_ORDER>
${tierElements.join('')}  <LINGUISTIC_TYPE GRAPHIC_REFERENCES="false" LINGUISTIC_TYPE_ID="default-lt" TIME_ALIGNABLE="true"/>
</ANNOTATION_DOCUMENT>
`;
}
