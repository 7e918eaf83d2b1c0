import { groupFailures, summarizeFailures } from '../../analysis/failures/describe-failures';
import { truncateText } from '../../utils/format';
import { hasScorecard } from '../../scorecard/candidates';
import { describeRankingCaveats, describeRankingOutcome } from '../../scorecard/describe-ranking';
import { createExportRanking } from '../export-ranking';
import { type VendorRanking } from '../../scorecard/vendor-ranking';
import { getBriefCaveats } from '../caveats';
import { describeMethod, type MethodEntry } from '../method';
import type { ExportOptions, ExportContext } from '../export-context';
import { describeStudySize, createExportSummary } from '../summary';
import { renderAccuracySection, renderMeasuresSection } from './accuracy';
import { renderDiffBlocks } from './diffs';
import { createHtmlElement, type MarkupContent, type Markup } from './markup';
import { renderIsolatedText, renderNote, renderParagraph, type ReportContext, type ReportSection } from './elements';
import styles from './report.css?raw';
import { renderCriticalSection } from './critical';
import { renderForgivenSection } from './forgiven';
import { renderRuleSection } from './rules';
import { renderLabelSection } from './labels';
import { renderScorecardSection } from './scorecard';
import { renderBreakdownSection, renderSpreadSection } from './spread';
import { renderErrorSection, renderKeywordSection } from './words';

const CONTENT_SECURITY_POLICY = "default-src 'none'; style-src 'unsafe-inline'";

/** A link with a thousand keywords would fill pages. */
const MAX_DISPLAYED_LINK_LENGTH = 400;

const toAnchorId = (title: string): string => title.toLowerCase().replaceAll(' ', '-');
const renderHeading = (title: string): Markup => createHtmlElement('h2', { id: toAnchorId(title) }, title);

function renderHead(title: string): string {
  return (
    `<!doctype html>\n<html lang="en"><head><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}">` +
    `<meta name="viewport" content="width=device-width, initial-scale=1">${createHtmlElement('title', {}, title).markup}<style>${styles}</style></head>\n`
  );
}

function renderFinding(label: string, [first, ...others]: string[], caveats: string[] = []): Markup {
  return createHtmlElement(
    'div',
    {},
    createHtmlElement('h3', {}, label),
    createHtmlElement('p', { class: 'headline' }, first),
    others.length > 0 && renderParagraph(others.join(' ')),
    caveats.map((line) => renderNote(line)),
  );
}

/** The headline and its caveats. The evidence of the paired tests follows the leaderboard. */
function describeBriefVerdict({ primaryResults, verdict }: ReportContext): string[] {
  const { headline, pairs, basis, verdict: evidence } = primaryResults[0]!.significance;
  if (pairs.length === 0) return verdict;
  return [headline, ...verdict.filter((sentence) => sentence === basis.caveat || !evidence.includes(sentence))];
}

/** One line. The leaderboard shows which engines have no failure. */
function describeBriefFailures({ failures, failureLines }: ReportContext): string {
  return failures.length === 0 ? failureLines[0]! : summarizeFailures(groupFailures(failures, []), []);
}

function renderHeader(report: ReportContext, ranking: VendorRanking | null, titles: string[]): Markup {
  const date = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' }).format();
  const caveats = getBriefCaveats(report);
  return createHtmlElement(
    'header',
    {},
    createHtmlElement('p', { class: 'kicker' }, `Speech-to-text evaluation · ${date}`),
    createHtmlElement('h1', {}, renderIsolatedText(report.study.name)),
    createHtmlElement('p', { class: 'muted' }, describeStudySize(report.scores).join(' · ')),
    createHtmlElement(
      'section',
      { class: 'verdict', 'aria-label': 'Verdict' },
      createHtmlElement('h2', {}, 'Verdict'),
      renderFinding('On accuracy', describeBriefVerdict(report)),
      renderFinding('Failures', [describeBriefFailures(report)], report.failureLines.slice(1)),
      ranking && renderFinding('All things weighed', describeRankingOutcome(ranking), describeRankingCaveats(ranking)),
    ),
    caveats.length > 0 &&
      createHtmlElement(
        'div',
        { class: 'caveats' },
        caveats.map((line) => renderParagraph(line)),
      ),
    createHtmlElement(
      'nav',
      { 'aria-label': 'Contents' },
      titles.map((title) => [createHtmlElement('a', { href: `#${toAnchorId(title)}` }, title), ' ']),
    ),
  );
}

function renderMethodEntry({ name, kind, lines: [first, ...others] }: MethodEntry): MarkupContent {
  const value =
    kind === 'link' ? createHtmlElement('a', { href: first }, truncateText(first!, MAX_DISPLAYED_LINK_LENGTH)) : first;
  return [
    createHtmlElement('dt', {}, name),
    createHtmlElement(
      'dd',
      {},
      createHtmlElement('p', { class: kind && 'code' }, value),
      others.map((line) => renderParagraph(line)),
    ),
  ];
}

async function renderMethodSection(report: ReportContext): Promise<ReportSection> {
  return {
    title: 'Method',
    content: [
      renderNote(
        'Each engine’s transcript was aligned word by word with a reference transcript of the same recording, after the rules below. ',
        'Figures pool the counts of all recordings. The same files, opened with the settings link, give the same fingerprint and figures.',
        !report.quote && ' This report does not quote the transcripts.',
      ),
      createHtmlElement('dl', {}, (await describeMethod(report, report.quote)).map(renderMethodEntry)),
    ],
  };
}

/** One HTML file that needs no script, font or network. */
export async function* writeReport(
  context: ExportContext,
  { quote = false, diffs, ladder }: ExportOptions,
): AsyncGenerator<string> {
  const { study } = context;
  const report: ReportContext = { ...context, ...(await createExportSummary(context)), quote };
  const { measurements = [], ranking = null } = hasScorecard(study) ? await createExportRanking(context, quote) : {};
  const sections = [
    renderAccuracySection(report),
    await renderCriticalSection(report),
    ranking && renderScorecardSection(report, ranking, measurements),
    await renderSpreadSection(report),
    await renderBreakdownSection(report),
    await renderKeywordSection(report),
    await renderErrorSection(report),
    renderLabelSection(report),
    await renderForgivenSection(report),
    ladder ? await renderRuleSection(report) : null,
    renderMeasuresSection(report),
  ].filter((section) => section !== null);
  const method = await renderMethodSection(report);
  const includedDiffs = quote ? diffs : undefined;
  const titles = [...sections.map(({ title }) => title), ...(includedDiffs ? ['Diffs'] : []), method.title];
  const serializeSection = ({ title, content }: ReportSection): string =>
    `${createHtmlElement('section', {}, renderHeading(title), content).markup}\n`;

  yield `${renderHead(study.name)}<body>${renderHeader(report, ranking, titles).markup}\n<main>`;
  yield* sections.map(serializeSection);
  if (includedDiffs) {
    yield `<section>${renderHeading('Diffs').markup}`;
    for await (const { markup } of renderDiffBlocks(report, includedDiffs)) yield `${markup}\n`;
    yield '</section>';
  }
  yield `${serializeSection(method)}</main></body></html>\n`;
}
