import { InputError } from '../../utils/input-error';
import type { TextRange, Transcript } from '../../model/study';
import { formatQuantity } from '../../utils/format';
import type { PlannedRecording } from '../comparison';
import type { TranscriptSide } from './transcript-side';
import type { RecordingCache } from '../recording-cache';

interface LineRange extends TextRange {
  isBlank: boolean;
}

/** Offsets are the reference's, then each engine's. */
const lineSources = new WeakMap<PlannedRecording, { recordingId: string; offsets: number[] }>();

export function getLineSource(
  line: PlannedRecording,
  side: TranscriptSide,
): { recordingId: string; offset: number } | undefined {
  const source = lineSources.get(line);
  return source && { recordingId: source.recordingId, offset: source.offsets[side === 'reference' ? 0 : side + 1]! };
}

function findLineRanges(text: string): LineRange[] {
  let start = 0;
  return text
    .replace(/\n$/, '')
    .split('\n')
    .map((line) => {
      const range = { start, end: start + line.length, isBlank: line.trim() === '' };
      start = range.end + 1;
      return range;
    });
}

const countLinesWithoutTrailingBlanks = (lines: LineRange[]): number =>
  lines.findLastIndex(({ isBlank }) => !isBlank) + 1;

/**
 * Returns the same number of lines for each transcript, or none for an empty one. A blank line is an empty utterance,
 * unless the line counts match only without blank lines.
 */
function matchLines(id: string, transcripts: Transcript[], names: string[]): LineRange[][] {
  const linesByTranscript = transcripts.map(({ text }) => (text.trim() === '' ? [] : findLineRanges(text)));
  const lineCount = Math.max(...linesByTranscript.map(countLinesWithoutTrailingBlanks));
  if (linesByTranscript.every((lines) => lines.length === 0 || lines.length >= lineCount))
    return linesByTranscript.map((lines) => lines.slice(0, lineCount));
  const nonBlankLines = linesByTranscript.map((lines) => lines.filter(({ isBlank }) => !isBlank));
  if (new Set(nonBlankLines.map(({ length }) => length).filter(Boolean)).size === 1) return nonBlankLines;

  const [first, ...others] = linesByTranscript.flatMap((lines, index) =>
    lines.length === 0
      ? []
      : [
          {
            name: names[index]!,
            length: countLinesWithoutTrailingBlanks(lines),
          },
        ],
  );
  const mismatch = others.find(({ length }) => length !== first!.length)!;
  throw new InputError(
    `${id} cannot be scored line by line: ${first!.name} has ${formatQuantity(first!.length, 'line')} and ${mismatch.name} has ${formatQuantity(mismatch.length, 'line')}.`,
  );
}

/** Returns, per line, the parts of the sorted `ranges` that overlap it, relative to the line's start. */
function clipRangesToLines<Range extends TextRange>(ranges: readonly Range[], lines: LineRange[]): Range[][] {
  let firstIndex = 0;
  return lines.map(({ start, end }) => {
    while (firstIndex < ranges.length && ranges[firstIndex]!.end <= start && ranges[firstIndex]!.start < start)
      firstIndex++;
    const clipped: Range[] = [];
    for (let index = firstIndex; index < ranges.length && ranges[index]!.start <= end; index++) {
      const range = ranges[index]!;
      clipped.push({ ...range, start: Math.max(range.start, start) - start, end: Math.min(range.end, end) - start });
    }
    return clipped;
  });
}

function splitTranscript({ text, spans, alternations, source }: Transcript, lines: LineRange[]): Transcript[] {
  const lineSpans = spans && clipRangesToLines(spans, lines);
  const lineAlternations = alternations && clipRangesToLines(alternations, lines);
  return lines.map(({ start, end }, index) => ({
    text: text.slice(start, end),
    spans: lineSpans?.[index],
    alternations: lineAlternations?.[index],
    source,
  }));
}

function splitRecording(recording: PlannedRecording, engineNames: string[]): PlannedRecording[] {
  const { additionalReferences = [] } = recording;
  const transcripts = [
    recording.reference,
    ...recording.hypotheses,
    ...additionalReferences.map(({ transcript }) => transcript),
  ];
  const names = ['the reference', ...engineNames, ...additionalReferences.map(({ name }) => name)];
  if (!transcripts.some(({ text }) => text.includes('\n'))) return [recording];
  const linesByTranscript = matchLines(recording.id, transcripts, names);
  const lineCount = Math.max(...linesByTranscript.map(({ length }) => length));
  if (lineCount < 2) return [recording];
  const lineTranscripts = transcripts.map((transcript, index) =>
    splitTranscript(transcript, linesByTranscript[index]!),
  );
  // Lines of one recording are not independent samples; confidence intervals group them by this column.
  const metadata = { recording: recording.id, ...recording.metadata };
  const lines: PlannedRecording[] = [];
  for (let index = 0; index < lineCount; index++) {
    if (linesByTranscript.every((text) => text[index]?.isBlank ?? true)) continue;
    const [reference, ...hypotheses] = lineTranscripts.map((parts) => parts[index] ?? { text: '' });
    const lineReferences = hypotheses
      .splice(recording.hypotheses.length)
      .map((transcript, position) => ({ name: additionalReferences[position]!.name, transcript }))
      .filter(({ transcript }) => transcript.text.trim() !== '');
    const line = {
      id: `${recording.id}, line ${index + 1}`,
      metadata,
      ...(recording.language && { language: recording.language }),
      reference: reference!,
      hypotheses,
      ...(lineReferences.length > 0 && { additionalReferences: lineReferences }),
    };
    lineSources.set(line, {
      recordingId: recording.id,
      offsets: linesByTranscript.map((text) => text[index]?.start ?? 0),
    });
    lines.push(line);
  }
  return lines;
}

/** Returns a recording for each line of `recording`. */
export function splitRecordingByLines(
  recording: PlannedRecording,
  engineNames: string[],
  { linesByRecording }: RecordingCache,
): PlannedRecording[] {
  return linesByRecording.getOrInsertComputed(recording, () => splitRecording(recording, engineNames));
}
