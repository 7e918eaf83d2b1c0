import { HIT, type AlignmentRange } from '../../alignment/operations';
import type { ScoredText } from '../../normalization/token';
import type { Comparison } from '../../comparison/comparison';
import { describeWrongSpeaker } from '../../comparison/diarization/word-attribution';
import type { TextRange } from '../../model/study';
import { findFirstIndex } from '../../utils/bisect';
import { getRowRanges } from './row-layout';
import { describeForgivenHit, getRuleLabels, createWordSpan, locateSpan, type DiffSpan } from './diff-span';
import type { AlignmentSide, AlignmentStep } from '../../comparison/alignment-steps';

/** What stays with the row before: the rest of its line, or of its sentence, or the marks that trail its last word. */
const ROW_ENDINGS = [
  /^[^\n]*\n/,
  /^.*?[.?!…।؟][\p{Pe}\p{Pf}"']*\s+(?![\p{Pf}\s])/u,
  /^[^\p{L}\p{N}\p{Ps}]*\s/u,
  /^[^\p{L}\p{N}\p{Ps}\p{Pi}]*/u,
];

/** Returns the text offset at which a row that starts with `token` begins. */
function findRowStartOffset({ transcript: { text }, tokens, removed }: ScoredText, token: number): number {
  if (token === tokens.length) return text.length;
  if (token === 0) return 0;
  const from = tokens[token - 1]!.end;
  const gap = text.slice(from, Math.max(from, tokens[token]!.start));
  const splitOffset = from + ROW_ENDINGS.find((ending) => ending.test(gap))!.exec(gap)![0].length;
  const ignored = removed[findFirstIndex(removed.length, (index) => removed[index]!.end > splitOffset)];
  return ignored && ignored.start < splitOffset ? Math.min(ignored.end, from + gap.length) : splitOffset;
}

/** The part of a side's text that a row shows. The rows' parts join to give the whole text. */
function getRowTextRange(comparison: Comparison, row: AlignmentRange, side: AlignmentSide): TextRange {
  const text = comparison[side];
  const isLast = row === getRowRanges(comparison).at(-1);
  return {
    start: row.stepStart === 0 ? 0 : findRowStartOffset(text, row[`${side}Start`]),
    end: isLast ? text.transcript.text.length : findRowStartOffset(text, row[`${side}End`]),
  };
}

/** Creates spans for spaces, punctuation and the words that rules removed. */
function createGapSpans(comparison: Comparison, side: AlignmentSide, from: number, to: number): DiffSpan[] {
  const {
    transcript: { text },
    removed,
  } = comparison[side];
  const spans: DiffSpan[] = [];
  let offset = from;
  for (let index = findFirstIndex(removed.length, (i) => removed[i]!.end > from); index < removed.length; index++) {
    const ignored = removed[index]!;
    if (ignored.start >= to) break;
    const start = Math.max(offset, ignored.start);
    const end = Math.min(to, ignored.end);
    if (end <= start) continue;
    if (start > offset) spans.push({ text: text.slice(offset, start) });
    const branch = side === 'reference' ? comparison.path?.branchesBySkippedOffset.get(ignored.start) : undefined;
    const note = `Not scored (${branch?.source ? `${branch.source} was followed here` : getRuleLabels(ignored.rules).join(', ')})`;
    spans.push({ text: text.slice(start, end), ignored: true, note, ...(branch && { isSkipped: true }) });
    offset = end;
  }
  if (offset < to) spans.push({ text: text.slice(offset, to) });
  return spans;
}

/** Steps whose tokens on one side come from one written form. */
function groupStepsByWrittenForm(
  steps: AlignmentStep[],
  side: AlignmentSide,
): (TextRange & { members: AlignmentStep[] })[] {
  const groups: (TextRange & { members: AlignmentStep[] })[] = [];
  for (const step of steps) {
    const token = step[side];
    if (!token) continue;
    const last = groups.at(-1);
    if (last && token.start < last.end) {
      last.members.push(step);
      last.end = Math.max(last.end, token.end);
    } else groups.push({ start: token.start, end: token.end, members: [step] });
  }
  return groups;
}

/** Creates the spans of one side of `row` from the source text. */
export function createSourceSpans(
  comparison: Comparison,
  row: AlignmentRange,
  steps: AlignmentStep[],
  side: AlignmentSide,
): DiffSpan[] {
  const source = comparison[side];
  const bounds = getRowTextRange(comparison, row, side);
  const spans: DiffSpan[][] = [];
  let offset = bounds.start;
  for (const { members, ...group } of groupStepsByWrittenForm(steps, side)) {
    const start = Math.max(offset, group.start);
    const end = Math.max(start, group.end);
    const first = members[0]!;
    spans.push(createGapSpans(comparison, side, offset, start));
    offset = end;
    if (members.length === 1 && start === group.start && start < end) {
      spans.push([createWordSpan(comparison, first, side, false)]);
      continue;
    }
    // The written form cannot be divided among its words, so any errors are marked on the scored words after it.
    const form: DiffSpan = {
      text: source.transcript.text.slice(start, end),
      step: first.step,
      ...locateSpan(comparison, side, group),
    };
    const wrongSpeaker = members.map(({ step }) => describeWrongSpeaker(comparison, step)).find(Boolean);
    if (wrongSpeaker) form.wrongSpeaker = wrongSpeaker;
    if (members.every(({ operation }) => operation === HIT))
      spans.push([{ ...form, lastStep: members.at(-1)!.step, note: describeForgivenHit(comparison, first) }]);
    else
      spans.push(
        [{ text: form.text, isExpanded: true }],
        members.map((member): DiffSpan => ({ ...createWordSpan(comparison, member, side, true), isAnnotation: true })),
      );
  }
  spans.push(createGapSpans(comparison, side, offset, bounds.end));
  return spans.flat().filter(({ text }) => text !== '');
}
