import { getFeatureAnswer, type VendorCandidate } from '../../scorecard/candidates';
import { projectCosts } from '../../scorecard/costs';
import { createExportRanking } from '../export-ranking';
import { getCountedCriteria, type RankedEngine } from '../../scorecard/vendor-ranking';
import type { TableCell } from '../../utils/csv';
import type { ExportContext } from '../export-context';
import { createExportColumns, type ExportColumn, type ExportTable } from './table';

/** A row for each engine, best first, with its values and the points that they earn. Blanks stay blank. */
export async function createScorecardTable(context: ExportContext): Promise<ExportTable> {
  const { measurements, ranking } = await createExportRanking(context);
  const costs = projectCosts(measurements, context.study);
  const activeCriteria = getCountedCriteria(ranking).map(({ criterion }) => criterion);
  const criteria = ranking.criteria.map(({ criterion }) => criterion);
  const { currency, features } = ranking.scorecard;
  const createRow = ({
    engine,
    vendor,
    values,
    failedRequirements,
    unconfirmedRequirements,
    rank,
    total,
    points,
  }: VendorCandidate & Partial<RankedEngine>): TableCell[] => [
    engine.name,
    rank ?? null,
    total ?? null,
    ...activeCriteria.map(({ id }) => points?.[id] ?? null),
    ...criteria.map(({ id }) => values[id] ?? null),
    costs.find((cost) => cost.engine === engine)!.monthlyCost,
    currency,
    failedRequirements.join('; '),
    unconfirmedRequirements.join('; '),
    ...features.map((feature) => formatFeatureAnswer(getFeatureAnswer(vendor, feature))),
  ];
  return {
    title: 'Scorecard',
    columns: [
      ...createExportColumns('text', { engine: 'Engine' }),
      ...createExportColumns('count', { place: 'Place' }),
      ...createExportColumns('amount', { points: 'Points of 100' }),
      ...activeCriteria.map(({ id, name }): ExportColumn => ({
        id: `${id}Points`,
        name: `Points: ${name}`,
        kind: 'amount',
      })),
      ...criteria.map(({ id, name, limit }): ExportColumn => ({
        id,
        name,
        kind: limit?.unit === '%' ? 'rate' : 'amount',
      })),
      ...createExportColumns('amount', { monthlyCost: 'Cost per month' }),
      ...createExportColumns('text', {
        currency: 'Currency',
        failed: 'Must-haves failed',
        unconfirmed: 'Must-haves to confirm',
      }),
      ...features.map(({ name }): ExportColumn => ({ id: `has ${name}`, name, kind: 'text' })),
    ],
    rows: [...ranking.ranked, ...ranking.disqualified].map(createRow),
  };
}

export function formatFeatureAnswer(answer: boolean | null): string | null {
  return answer === null ? null : answer ? 'Yes' : 'No';
}
