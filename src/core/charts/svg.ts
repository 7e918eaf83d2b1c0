import { wrapText } from '../utils/plain-text';
import { escapeMarkup } from '../utils/markup';
import { FONT_SIZE, createLineShape, createTextShape, type Chart, type ChartFrame, type ChartShape } from './chart';
import { computeChartLayout, createChartFrame, type ChartLayout } from './layout';
import { PRINT_PALETTE } from './palette';

const FONTS = "Inter, system-ui, 'Noto Sans', 'Noto Sans Telugu', sans-serif";
const HEADING_HEIGHT = 32;
const NOTE_HEIGHT = 16;
const NOTE_CHARACTER_WIDTH = 6.2;

function serializeShape({ tag, attributes, text, title, children = [] }: ChartShape): string {
  const serializedAttributes = Object.entries(attributes).map(([name, value]) => {
    const formattedValue = typeof value === 'number' ? String(Math.round(value * 100) / 100) : escapeMarkup(value);
    return ` ${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}="${formattedValue}"`;
  });
  const tooltip = title ? `<title>${escapeMarkup(title)}</title>` : '';
  return `<${tag}${serializedAttributes.join('')}>${tooltip}${escapeMarkup(text ?? '')}${children.map(serializeShape).join('')}</${tag}>`;
}

function createAxisShapes(
  chart: Chart,
  { left, right, top, bottom }: ChartLayout,
  { x, y, palette }: ChartFrame,
): ChartShape[] {
  const gridStyle = { stroke: palette.grid };
  return [
    ...chart.x.ticks.flatMap(({ value, label }) => [
      ...(chart.x.grid ? [createLineShape(x(value), top, x(value), bottom, gridStyle)] : []),
      createTextShape(label, x(value), bottom + 14, { fill: palette.muted, textAnchor: 'middle' }),
    ]),
    ...chart.y.ticks.flatMap(({ value, label }) => [
      ...(chart.y.grid ? [createLineShape(left, y(value), right, y(value), gridStyle)] : []),
      createTextShape(label, left - 8, y(value), { fill: palette.text, textAnchor: 'end' }),
    ]),
    createLineShape(left, bottom, right, bottom, gridStyle),
  ];
}

interface SvgOptions {
  width?: number;
  /** False where the caller has a heading. */
  titled?: boolean;
  /** Keeps the labels that quote a transcript. */
  quote?: boolean;
}

/** The chart as a standalone SVG document with its legend. Every exported SVG and PNG is drawn by this function. */
export function chartToSvg(pageChart: Chart, { width = 900, titled = true, quote = false }: SvgOptions = {}): string {
  const chart = quote ? pageChart : (pageChart.createQuoteFreeChart?.() ?? pageChart);
  const palette = PRINT_PALETTE;
  const layout = computeChartLayout(chart, width, palette);
  const frame = createChartFrame(chart, layout, palette);
  const offset = titled ? HEADING_HEIGHT : 0;
  const notes = (pageChart.notes ?? []).flatMap((note) => wrapText(note, Math.floor(width / NOTE_CHARACTER_WIDTH)));
  const notesTop = layout.height + offset + 8;
  const height = notesTop + notes.length * NOTE_HEIGHT + (notes.length > 0 ? 8 : 0);
  const shapes: ChartShape[] = [
    { tag: 'rect', attributes: { width, height, fill: palette.surface } },
    ...(titled ? [createTextShape(chart.title, 8, 18, { fill: palette.text, fontSize: 15, fontWeight: 600 })] : []),
    {
      tag: 'g',
      attributes: { transform: `translate(0 ${offset})` },
      children: [...createAxisShapes(chart, layout, frame), ...chart.draw(frame), ...layout.decorations],
    },
    ...notes.map((line, index) =>
      createTextShape(line, 8, notesTop + (index + 0.5) * NOTE_HEIGHT, { fill: palette.muted, fontSize: 11 }),
    ),
  ];
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img"` +
    ` aria-label="${escapeMarkup(chart.title)}" font-family="${FONTS}" font-size="${FONT_SIZE}">` +
    `<desc>${escapeMarkup(chart.description)}</desc>${shapes.map(serializeShape).join('')}</svg>`
  );
}
