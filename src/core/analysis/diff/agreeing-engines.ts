import { groups } from 'd3-array';
import type { InterlinearRow } from './interlinear';

/**
 * Groups the engines that make the same errors in `row`, in the order of `engineOrder`. `selectedEngine` is always in a
 * group of its own, because its marks are the ones that are counted and selected.
 */
export function groupAgreeingEngines(row: InterlinearRow, engineOrder: number[], selectedEngine: number): number[][] {
  const getErrorSignature = (engine: number): string =>
    JSON.stringify(
      row.columns.map(({ hypotheses }) => {
        const span = hypotheses[engine];
        return span?.edit ? [span.edit, span.text.toLowerCase().replace(/\p{P}+$/u, '')] : Boolean(span);
      }),
    );
  return groups(engineOrder, (engine) => (engine === selectedEngine ? null : getErrorSignature(engine))).map(
    ([, engines]) => engines,
  );
}
