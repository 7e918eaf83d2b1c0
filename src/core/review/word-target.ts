import { getTranscriptText } from '../comparison/annotations';
import type { Plan } from '../comparison/plan';
import { findSourceLocation } from '../comparison/segmentation';
import type { TranscriptSide } from '../comparison/segmentation/transcript-side';
import type { DiffLocation } from '../model/diff-location';
import type { Study } from '../model/study';
import type { WordTarget } from '../serialization/word-link';
import { formatList } from '../utils/format';
import { hashText } from '../utils/hash';
import { findDiffLocation } from './plan-annotations';

interface SelectedWord {
  /** Indexes in the plan. */
  recording: number;
  engine: number;
  step: number;
  /** Offsets in the planned recording's texts. */
  referenceOffset: number;
  hypothesisOffset: number;
  isDeletion: boolean;
}

/** The anchors refer to the study's transcripts, so they are valid under any rules and segmentation. */
export function createWordTarget(plan: Plan, word: SelectedWord): WordTarget {
  const { study } = plan;
  const engine = plan.engines[word.engine]!;
  const files = new Set<string>();
  function createAnchor(side: TranscriptSide, plannedOffset: number): WordTarget['reference'] {
    const { recordingId, offset } = findSourceLocation(plan.recordings[word.recording]!, side, plannedOffset);
    const { reference, hypotheses } = study.recordings.find(({ id }) => id === recordingId)!;
    const transcript = side === 'reference' ? reference : hypotheses[engine.index];
    if (transcript?.source) files.add(transcript.source.file);
    return { recording: recordingId, offset, hash: hashText(transcript?.text ?? '') };
  }
  return {
    view: 'diff',
    engine: engine.name,
    step: word.step,
    reference: createAnchor('reference', word.referenceOffset),
    hypothesis: createAnchor(word.engine, word.hypothesisOffset),
    isDeletion: word.isDeletion,
    files: [...files],
    ...(study.invented && { example: study.name }),
  };
}

export interface TargetMatch {
  /** The engine's name in this study. */
  engine: string;
  isReferenceEqual: boolean;
}

/**
 * Returns null unless `study` has the target's hypothesis. Either the reference or the engine's name may differ, as
 * after a correction or a renaming, but not both.
 */
export function matchWordTarget(study: Study, target: WordTarget): TargetMatch | null {
  const hasTranscript = ({ recording, hash }: WordTarget['reference'], engine: string | null): boolean =>
    study.recordings.some(({ id }) => id === recording) &&
    hashText(getTranscriptText(study, { recording, engine }) ?? '') === hash;
  const isReferenceEqual = hasTranscript(target.reference, null);
  const names = study.engines.map(({ name }) => name).filter((name) => hasTranscript(target.hypothesis, name));
  const engine = names.includes(target.engine) ? target.engine : isReferenceEqual ? names[0] : undefined;
  return engine === undefined ? null : { engine, isReferenceEqual };
}

/** Returns null if the plan's settings exclude the recording or the engine. */
export function locateWordTarget(plan: Plan, target: WordTarget, match: TargetMatch): Partial<DiffLocation> | null {
  const { reference, hypothesis, step, isDeletion } = target;
  const location = findDiffLocation(plan, { recording: hypothesis.recording, engine: match.engine }, hypothesis.offset);
  if (!location || !match.isReferenceEqual) return location;
  const referenceLocation = findDiffLocation(plan, { recording: reference.recording, engine: null }, reference.offset);
  // Line by line, an offset on the side without the word can lie in another line.
  if (isDeletion) return referenceLocation && { ...referenceLocation, engine: match.engine, step };
  return { ...(referenceLocation?.recording === location.recording && referenceLocation), ...location, step };
}

/** Says what to open so that `matchWordTarget` succeeds. */
export function describeMissingTarget(study: Study, { engine, reference, files, example }: WordTarget): string {
  const hasNames =
    study.engines.some(({ name }) => name === engine) && study.recordings.some(({ id }) => id === reference.recording);
  const remedy = example
    ? `Open the example “${example}”`
    : files.length > 0
      ? `Add ${formatList(files)}, or the sender’s study file`
      : 'Paste the same texts, or add the sender’s study file';
  const difference = hasNames && files.length > 0 ? ' This study has other text there.' : '';
  return `The link points to a word in “${reference.recording}”, as ${engine} transcribed it.${difference} ${remedy}, and the word will open.`;
}
