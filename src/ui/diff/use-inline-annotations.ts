import { useMemo } from 'react';
import type { AlignmentSide } from '../../core/comparison/alignment-steps';
import { getPlannedAnnotations } from '../../core/review/plan-annotations';
import { useWorkspace } from '../../state/workspace';
import type { InlineAnnotation } from './DiffSpans';
import type { PairDiff } from './use-diff';

export function useInlineAnnotations({ plan, recording, engine }: PairDiff): Record<AlignmentSide, InlineAnnotation[]> {
  const study = useWorkspace((workspace) => workspace.study);
  return useMemo(() => {
    const getAnnotations = (side: 'reference' | number): InlineAnnotation[] => {
      const { corrections, notes } = getPlannedAnnotations(study, plan, recording, side);
      return [
        ...corrections.map(({ range, original }): InlineAnnotation => ({
          ...range,
          kind: 'correction',
          text: original.text ? `Corrected from “${original.text}”` : 'Added by a correction',
        })),
        ...notes.map(({ range, tags, comment }): InlineAnnotation => ({
          ...range,
          kind: 'note',
          text: [tags.join(', '), comment].filter(Boolean).join(': '),
        })),
      ];
    };
    return { reference: getAnnotations('reference'), hypothesis: getAnnotations(engine) };
  }, [study, plan, recording, engine]);
}
