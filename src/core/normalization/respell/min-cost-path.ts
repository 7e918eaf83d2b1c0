import type { Token } from '../token';
import type { RespellProposal, RespellWindow } from './proposal';

export interface EvaluatedProposal {
  proposal: RespellProposal;
  texts: string[];
  /** The errors that remain within it. */
  errorCount: number;
}

/** A position on a path, and the proposal that led to it, if any. */
export interface PathStep {
  reference: number;
  hypothesis: number;
  acceptedProposal: EvaluatedProposal | undefined;
}

/** Exceeds the proposal count of any window, so that the number of proposals only breaks ties. */
const ERROR_COST = 1 << 15;

/** A proposal as an edge between two cells of the cost matrix. */
interface ProposalEdge {
  evaluated: EvaluatedProposal;
  startCell: number;
  endCell: number;
  cost: number;
}

/** The cells of a window, row by row: their costs, and how the cheapest path reaches each. */
interface CostMatrix {
  costs: number[];
  origins: number[];
  acceptedByCell: Map<number, EvaluatedProposal>;
}

/** `edges` must be ordered by `endCell`. */
function computeCosts(rows: readonly Token[], columns: readonly Token[], edges: readonly ProposalEdge[]): CostMatrix {
  const columnCount = columns.length + 1;
  const cellCount = (rows.length + 1) * columnCount;
  const costs = Array<number>(cellCount).fill(0);
  const origins = Array<number>(cellCount).fill(0);
  const acceptedByCell = new Map<number, EvaluatedProposal>();
  for (let cell = 1, row = 0, column = 0, edgeIndex = 0; cell < cellCount; cell++) {
    if (++column === columnCount) {
      column = 0;
      row++;
    }
    let origin =
      column === 0 || (row > 0 && costs[cell - columnCount]! < costs[cell - 1]!) ? cell - columnCount : cell - 1;
    let cost = costs[origin]! + ERROR_COST;
    if (row > 0 && column > 0) {
      const isHit = rows[row - 1]!.text === columns[column - 1]!.text;
      const diagonal = costs[cell - columnCount - 1]! + (isHit ? 0 : ERROR_COST);
      if (diagonal <= cost) {
        cost = diagonal;
        origin = cell - columnCount - 1;
      }
    }
    for (; edgeIndex < edges.length && edges[edgeIndex]!.endCell === cell; edgeIndex++) {
      const edge = edges[edgeIndex]!;
      if (edge.startCell === cell || costs[edge.startCell]! + edge.cost >= cost) continue;
      cost = costs[edge.startCell]! + edge.cost;
      origin = edge.startCell;
      acceptedByCell.set(cell, edge.evaluated);
    }
    costs[cell] = cost;
    origins[cell] = origin;
  }
  return { costs, origins, acceptedByCell };
}

/** Returns the cheapest cell of the last row or the last column, other than cell 0. A tie goes to the later one. */
function findCheapestEdgeCell(costs: readonly number[], columnCount: number): number {
  const lastRowStart = costs.length - columnCount;
  let best = costs.length - 1;
  for (let cell = best; cell > 0; cell -= cell >= lastRowStart ? 1 : columnCount)
    if (costs[cell]! < costs[best]!) best = cell;
  return best;
}

/**
 * Returns the minimum-cost path through `window` using edits and `proposals`. On a tie, a restyling is accepted and a
 * respelling is not. If `openEnded`, the path may end wherever either text ends.
 */
export function findMinCostPath(
  reference: readonly Token[],
  hypothesis: readonly Token[],
  { referenceStart, referenceEnd, hypothesisStart, hypothesisEnd }: RespellWindow,
  proposals: readonly EvaluatedProposal[],
  openEnded: boolean,
): PathStep[] {
  const columnCount = hypothesisEnd - hypothesisStart + 1;
  const getCell = (row: number, column: number): number =>
    (row - referenceStart) * columnCount + column - hypothesisStart;
  const edges = proposals.map((evaluated): ProposalEdge => {
    const { proposal, errorCount } = evaluated;
    return {
      evaluated,
      startCell: getCell(proposal.referenceStart, proposal.hypothesisStart),
      endCell: getCell(proposal.referenceEnd, proposal.hypothesisEnd),
      cost: errorCount * ERROR_COST + (proposal.restyles ? -1 : 1),
    };
  });
  const { costs, origins, acceptedByCell } = computeCosts(
    reference.slice(referenceStart, referenceEnd),
    hypothesis.slice(hypothesisStart, hypothesisEnd),
    edges.sort((first, second) => first.endCell - second.endCell),
  );
  const path: PathStep[] = [];
  for (
    let cell = openEnded ? findCheapestEdgeCell(costs, columnCount) : costs.length - 1;
    cell > 0;
    cell = origins[cell]!
  )
    path.push({
      reference: referenceStart + Math.floor(cell / columnCount),
      hypothesis: hypothesisStart + (cell % columnCount),
      acceptedProposal: acceptedByCell.get(cell),
    });
  return path.reverse();
}
