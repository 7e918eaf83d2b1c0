import { describeRankingChanges, computeRuleAblation } from '../../analysis/effects/rule-ablation';
import { createAblationChart } from '../../analysis/effects/ablation-chart';
import { createHtmlElement } from './markup';
import { renderFigure, renderNote, renderParagraph, type ReportContext, type ReportSection } from './elements';

export async function renderRuleSection({ runner, scores }: ReportContext): Promise<ReportSection> {
  const title = 'Rule by rule';
  const ablation = await computeRuleAblation(runner, scores.plan);
  if (ablation.steps.length < 2) return { title, content: renderNote('No rule changes any engine’s word error rate.') };
  const { summary } = describeRankingChanges(ablation);
  return {
    title,
    content: createHtmlElement('div', { class: 'part' }, [
      renderNote('Rules keep differences of formatting from counting as errors. Each step adds one to those above it.'),
      summary && renderParagraph(summary),
      renderFigure(createAblationChart(ablation)),
    ]),
  };
}
