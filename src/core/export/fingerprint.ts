import { sha256 } from '@noble/hashes/sha2.js';
import type { SegmentAttributes, Study, Transcript } from '../model/study';
import { encodeBlocks } from './blocks';
import type { ExportContext } from './export-context';

const toAttributeList = ({ startTime, endTime, speaker, channel }: SegmentAttributes): unknown[] => [
  startTime,
  endTime,
  speaker,
  channel,
];

/** Lists values in a fixed order, so that the order of an object's keys does not matter. */
function listSegments({ spans = [], wordlessSegments = [], regions = [] }: Transcript): unknown[][] {
  return [
    spans.map((span) => [
      span.start,
      span.end,
      ...toAttributeList(span),
      ...(span.entityTags ? [span.entityTags] : []),
    ]),
    wordlessSegments.map(toAttributeList),
    regions.map((region) => [region.isScored, ...toAttributeList(region)]),
  ];
}

function listAlternations(transcript: Transcript | null): unknown[] {
  return (transcript?.alternations ?? []).map(({ start, end, alternatives }) => [start, end, alternatives]);
}

function* generateCanonicalLines({ engines, recordings }: Study): Generator<string> {
  yield `${JSON.stringify(engines.map(({ name, isReference }) => (isReference ? [name] : name)))}\n`;
  for (const { id, reference, hypotheses } of recordings) {
    const texts = hypotheses.map((hypothesis) => hypothesis?.text ?? null);
    yield `${JSON.stringify([id, reference.text, listAlternations(reference), texts])}\n`;
    for (const [index, transcript] of [reference, ...hypotheses].entries()) {
      if (!transcript) continue;
      const lists = [...listSegments(transcript), engines[index - 1]?.isReference ? listAlternations(transcript) : []];
      if (lists.some((list) => list.length > 0)) yield `${JSON.stringify([index, ...lists])}\n`;
    }
  }
}

/**
 * SHA-256 of the transcripts as read, with their times and speakers. The browser's own digest is absent from a page
 * served over plain HTTP.
 */
export async function computeFingerprint(
  context: Pick<ExportContext, 'runner' | 'study' | 'createSha256'>,
): Promise<string> {
  const hash = context.createSha256?.() ?? sha256.create();
  for await (const block of encodeBlocks(generateCanonicalLines(context.study), context)) hash.update(block);
  return hash.digest().toHex();
}
