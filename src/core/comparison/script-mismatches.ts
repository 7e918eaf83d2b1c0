import { createWarning, type Diagnostic } from '../model/diagnostic';
import { getDominantScript } from '../languages/scripts';
import type { PlannedRecording } from './comparison';
import type { PlannedEngine } from '../model/study';
import { formatCount } from '../utils/format';

/** An engine that wrote some recordings mostly in a script that is not their reference's. */
export interface ScriptMismatch {
  engine: PlannedEngine;
  /** Most frequent first. */
  scripts: string[];
  referenceScript: string;
  /** The ids of those recordings, among the `checkedCount` that were checked. */
  recordings: string[];
  checkedCount: number;
  isSampled: boolean;
}

// Bounded, because this runs on the main thread for every plan.
const MAX_CHECKED_TRANSCRIPTS = 2000;
const SAMPLE_CHARACTERS = 200;

const scriptsByTranscript = new WeakMap<object, { text: string; script: string | null }>();

function detectTranscriptScript(transcript: { text: string }): string | null {
  if (scriptsByTranscript.get(transcript)?.text !== transcript.text) {
    const { text } = transcript;
    const sampleStart = Math.max(0, Math.floor((text.length - SAMPLE_CHARACTERS) / 2));
    const sampleText = text.slice(sampleStart, sampleStart + SAMPLE_CHARACTERS);
    // Tags such as [music] are written in Latin letters in every language.
    scriptsByTranscript.set(transcript, {
      text,
      script: getDominantScript(sampleText.replace(/[[<][^\]>]{0,40}[\]>]/g, '')),
    });
  }
  return scriptsByTranscript.get(transcript)!.script;
}

function sortByFrequency(items: string[]): string[] {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
}

function containsScript(text: string, script: string): boolean {
  return new RegExp(script === 'Han' ? '[\\p{sc=Han}\\p{sc=Hira}\\p{sc=Kana}]' : `\\p{sc=${script}}`, 'u').test(text);
}

export function findScriptMismatches(plan: {
  engines: PlannedEngine[];
  recordings: PlannedRecording[];
}): ScriptMismatch[] {
  const { engines, recordings } = plan;
  const checkedCount = Math.min(recordings.length, Math.ceil(MAX_CHECKED_TRANSCRIPTS / (engines.length + 1)));
  const sample = Array.from(
    { length: checkedCount },
    (_, index) => recordings[Math.floor((index * recordings.length) / checkedCount)]!,
  );
  return engines.flatMap((engine, engineIndex) => {
    const mismatches = sample.flatMap(({ id, reference, hypotheses }) => {
      const expected = detectTranscriptScript(reference);
      const actual = detectTranscriptScript(hypotheses[engineIndex]!);
      if (!expected || !actual || expected === actual) return [];
      // If both texts mix the two scripts, the dominant one is arbitrary. English words among Indic ones are code-mixing.
      const isCodeMixed = actual === 'Latin' && /Devanagari|Bengali|Telugu|Kannada|Malayalam|Tamil/.test(expected);
      const isMixed =
        (isCodeMixed || containsScript(reference.text, actual)) &&
        containsScript(hypotheses[engineIndex]!.text, expected);
      return isMixed ? [] : [{ id, expected, actual }];
    });
    if (mismatches.length === 0) return [];
    return {
      engine,
      scripts: sortByFrequency(mismatches.map(({ actual }) => actual)),
      referenceScript: sortByFrequency(mismatches.map(({ expected }) => expected))[0]!,
      recordings: mismatches.map(({ id }) => id),
      checkedCount,
      isSampled: checkedCount < recordings.length,
    };
  });
}

const formatScriptName = (script: string): string => (script === 'Han' ? 'Chinese or Japanese' : script);

/** Returns the part of a sentence that follows the engine's name. */
export function describeScriptMismatch({
  scripts,
  referenceScript,
  recordings,
  checkedCount,
  isSampled,
}: ScriptMismatch): string {
  const countText = `${formatCount(recordings.length)} of ${formatCount(checkedCount)} ${isSampled ? 'sampled ' : ''}recordings`;
  const scriptText = `${scripts.length > 1 ? 'mostly ' : ''}${formatScriptName(scripts[0]!)}, not ${formatScriptName(referenceScript)}`;
  return `answers in another script (${scriptText})${checkedCount === 1 ? '' : ` in ${countText}`}.`;
}

export const OTHER_SCRIPT_CONSEQUENCE = 'Words in another script count as errors even where they sound right.';

export function getScriptWarnings(plan: { engines: PlannedEngine[]; recordings: PlannedRecording[] }): Diagnostic[] {
  return findScriptMismatches(plan).map((mismatch) =>
    createWarning(
      'other-script',
      `${mismatch.engine.name} ${describeScriptMismatch(mismatch)} ${OTHER_SCRIPT_CONSEQUENCE}`,
    ),
  );
}
