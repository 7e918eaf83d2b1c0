import { DELETION } from '../../core/alignment/operations';
import { createWordTarget } from '../../core/review/word-target';
import { serializeWordFragment } from '../../core/serialization/word-link';
import { showNotice } from '../../state/notices';
import type { PairDiff } from './use-diff';

export async function copyWordLink({ plan, recording, engine, outline }: PairDiff, step: number): Promise<void> {
  const target = createWordTarget(plan, {
    recording,
    engine,
    step,
    referenceOffset: outline.offsets.reference[step]!,
    hypothesisOffset: outline.offsets.hypothesis[step]!,
    isDeletion: outline.operations[step] === DELETION,
  });
  const link = new URL(`#${serializeWordFragment(plan.settings, target)}`, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    showNotice({
      topic: 'word-link',
      text: 'Link copied. It has your settings and lists, the names of the recording, engine and files, and no transcript.',
    });
  } catch {
    // A page served over plain HTTP has no clipboard.
    prompt('Copy this link:', link);
  }
}
