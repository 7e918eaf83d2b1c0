import { getCauseMask } from '../normalization/rules/registry';
import type { ScoredText } from '../normalization/token';
import { findFirstIndex } from '../utils/bisect';
import { memoizeByReference } from '../utils/memoize';

/** A speaker's words, from this token to the next turn. */
export interface SpeakerTurn {
  token: number;
  speaker: string;
  /** The name is written in the text. */
  hasLabel: boolean;
}

/** Returns the labels that the speakers rule removed. `speaker` is the name alone, without marks or a timestamp. */
function findSpeakerLabels({
  transcript: { text },
  removed,
  labels,
}: ScoredText): { start: number; speaker?: string }[] {
  if (labels.length === 0) return [];
  const mask = getCauseMask('speakers');
  const names = [...new Set(labels)].sort((first, second) => second.length - first.length);
  return removed
    .filter(({ rules }) => rules & mask)
    .map(({ start, end }) => {
      const label = text.slice(start, end).replace(/^\P{L}+/u, '');
      return { start, speaker: names.find((name) => label.startsWith(name)) };
    });
}

/** Uses the file's speaker fields, or else the labels at the start of its lines. */
export const getSpeakerTurns = memoizeByReference((text: ScoredText): SpeakerTurn[] => {
  const { tokens, transcript } = text;
  const spans = transcript.spans?.some((span) => span.speaker) ? transcript.spans : findSpeakerLabels(text);
  const turns: SpeakerTurn[] = [];
  let token = 0;
  for (const { start, speaker } of spans) {
    if (!speaker) continue;
    while (token < tokens.length && tokens[token]!.start < start) token++;
    if (turns.at(-1)?.token === token) turns.pop();
    if (token < tokens.length && turns.at(-1)?.speaker !== speaker)
      turns.push({ token, speaker, hasLabel: spans !== transcript.spans });
  }
  return turns;
});

export function findTurnAt(text: ScoredText, token: number): SpeakerTurn | undefined {
  const turns = getSpeakerTurns(text);
  return turns[findFirstIndex(turns.length, (index) => turns[index]!.token > token) - 1];
}

/** The speaker of the tokens before the first turn. */
export const UNLABELED_SPEAKER = '(unlabeled)';

interface SpeakerIndex {
  /** In order of first appearance. */
  speakers: string[];
  /** Indexes in `speakers`. */
  speakerByToken: Int32Array;
}

export const getSpeakerIndex = memoizeByReference((text: ScoredText): SpeakerIndex => {
  const turns = getSpeakerTurns(text);
  const speakerByToken = new Int32Array(text.tokens.length);
  const indexes = new Map<string, number>();
  if ((turns[0]?.token ?? text.tokens.length) > 0) indexes.set(UNLABELED_SPEAKER, 0);
  turns.forEach(({ token, speaker }, index) =>
    speakerByToken.fill(indexes.getOrInsert(speaker, indexes.size), token, turns[index + 1]?.token),
  );
  return { speakers: [...indexes.keys()], speakerByToken };
});
