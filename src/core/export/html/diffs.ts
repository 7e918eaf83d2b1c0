import { greatestIndex } from 'd3-array';
import { computeRecordingValues } from '../../metrics/scores';
import { wer } from '../../metrics/wer';
import { formatPercent } from '../../utils/format';
import type { ExportOptions } from '../export-context';
import { renderDiffSpanMarkup } from './diff-markup';
import { createHtmlElement, type MarkupContent, type Markup } from './markup';
import { renderEngineName, renderIsolatedText, renderNote, renderSmallText, type ReportContext } from './elements';
import { renderDiffMarkupJob } from '../jobs';

const MAX_WORST_SENTENCES = 6;

const LEGEND: MarkupContent = [
  renderDiffSpanMarkup({ text: 'said', edit: 'substitution', side: 'reference' }),
  ' ',
  renderDiffSpanMarkup({ text: 'heard', edit: 'substitution', side: 'hypothesis' }),
  ' is a substitution, ',
  renderDiffSpanMarkup({ text: 'said', edit: 'deletion', side: 'reference' }),
  ' a deletion and ',
  renderDiffSpanMarkup({ text: 'heard', edit: 'insertion', side: 'hypothesis' }),
  ' an insertion. The numbers count sentences and parts of long ones.',
];

export async function* renderDiffBlocks(
  report: ReportContext,
  choice: NonNullable<ExportOptions['diffs']>,
): AsyncGenerator<Markup> {
  const { runner, scores, rankedEngines } = report;
  const { plan } = scores;
  const rates = plan.engines.map((_, engine) => computeRecordingValues(scores, wer, engine));
  function renderBlock(recording: number, engine: number, markup: string): Markup {
    const rate = renderSmallText(`${wer.shortName} ${formatPercent(rates[engine]![recording] ?? null)}`);
    const title = [
      renderEngineName(plan.engines[engine]!),
      ' on ',
      renderIsolatedText(plan.recordings[recording]!.id),
      ' ',
      rate,
    ];
    return createHtmlElement(
      'div',
      { class: 'passage' },
      createHtmlElement('h3', {}, title),
      markup ? { markup } : renderNote('No errors.'),
    );
  }

  if (choice === 'worst') {
    yield renderNote('The sentences with the most errors in each engine’s worst recording. ', LEGEND);
    for (const engine of rankedEngines) {
      const recording = greatestIndex(rates[engine]!, (rate) => rate ?? -1)!;
      const [markupByEngine] = await runner.inspect(renderDiffMarkupJob, plan, recording, {
        limit: MAX_WORST_SENTENCES,
      });
      yield renderBlock(recording, engine, markupByEngine![engine]!);
    }
    return;
  }
  yield renderNote('Every sentence with an error. ', LEGEND);
  const markupByRecording = await runner.analyze(renderDiffMarkupJob, plan, { limit: null }, { cache: false });
  for (const [recording, markupByEngine] of markupByRecording.entries())
    for (const engine of rankedEngines)
      if (markupByEngine[engine]) yield renderBlock(recording, engine, markupByEngine[engine]);
}
