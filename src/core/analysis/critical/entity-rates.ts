import type { ComparedBatch } from '../../comparison/comparison';
import { getEntities } from '../../comparison/critical/entities';
import { findTokenSteps, hasErrorInSteps } from '../../comparison/critical/step-ranges';
import { collectExcerpts, type BatchExcerpts } from '../../comparison/alignment-excerpts';
import type { Comparison } from '../../comparison/comparison';
import type { StepRange } from '../../alignment/operations';

/** For one entity class and each engine, the reference's entities and those with a wrong word. */
export interface EntityClassCounts {
  entityClass: string;
  engines: { entities: number; errors: number }[];
}

function locateEntities({
  reference,
  operations,
}: Comparison): (StepRange & { entityClass: string; isWrong: boolean })[] {
  return getEntities(reference).map((entity) => {
    const steps = findTokenSteps(operations, 'reference', entity);
    return { ...steps, entityClass: entity.entityClass, isWrong: hasErrorInSteps(operations, steps) };
  });
}

export function countEntityErrors({ recordings }: ComparedBatch): EntityClassCounts[] {
  const enginesByClass = new Map<string, EntityClassCounts['engines']>();
  for (const { comparisons } of recordings)
    comparisons.forEach((comparison, engine) => {
      for (const { entityClass, isWrong } of locateEntities(comparison)) {
        const engines = enginesByClass.getOrInsertComputed(entityClass, () =>
          comparisons.map(() => ({ entities: 0, errors: 0 })),
        );
        engines[engine]!.entities++;
        engines[engine]!.errors += Number(isWrong);
      }
    });
  return Array.from(enginesByClass, ([entityClass, engines]) => ({ entityClass, engines }));
}

export function listEntityErrors(
  { recordings }: ComparedBatch,
  query: { engine: number; entityClass: string },
): BatchExcerpts {
  return collectExcerpts(
    recordings.map(({ comparisons }) => comparisons[query.engine]!),
    (comparison) =>
      locateEntities(comparison).filter(({ entityClass, isWrong }) => isWrong && entityClass === query.entityClass),
  );
}
