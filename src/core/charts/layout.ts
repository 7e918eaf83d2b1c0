import {
  createLineShape,
  createMarkerShape,
  createTextShape,
  estimateTextWidth,
  type Chart,
  type ChartAxis,
  type ChartFrame,
  type LegendEntry,
  type ChartShape,
} from './chart';
import type { ChartPalette } from './palette';
import { wrapText } from '../utils/plain-text';

/** The plot's edges in pixels, and the axis titles and legend that both the page and exports draw. */
export interface ChartLayout {
  height: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
  decorations: ChartShape[];
}

const LINE_HEIGHT = 20;
export const AXIS_HEIGHT = 26;

function createLegendMark(
  { mark, color, engineIndex }: LegendEntry,
  x: number,
  y: number,
  palette: ChartPalette,
): ChartShape {
  if (engineIndex !== undefined) return createMarkerShape(engineIndex, x + 7, y);
  const markColor = color ?? palette.text;
  if (mark === 'arrow') return { tag: 'path', attributes: { d: `M${x + 12} ${y}l-9 -4.5v9Z`, fill: markColor } };
  if (mark === 'square')
    return { tag: 'rect', attributes: { x: x + 2, y: y - 5, width: 10, height: 10, rx: 2, fill: markColor } };
  if (mark === 'line' || mark === 'dotted') {
    return createLineShape(x, y, x + 14, y, {
      stroke: markColor,
      strokeWidth: 2,
      strokeDasharray: mark === 'dotted' ? '2 2' : 'none',
    });
  }
  return {
    tag: 'circle',
    attributes: {
      cx: x + 7,
      cy: y,
      r: 3.5,
      fill: mark === 'dot' ? markColor : 'none',
      stroke: markColor,
      strokeWidth: 1.5,
    },
  };
}

function wrapToWidth(text: string, width: number): string[] {
  const textWidth = estimateTextWidth(text);
  return textWidth <= width ? [text] : wrapText(text, Math.max(12, Math.floor((text.length * width) / textWidth)));
}

export function computeChartLayout(chart: Chart, width: number, palette: ChartPalette): ChartLayout {
  const left = 16 + Math.max(0, ...chart.y.ticks.map(({ label }) => estimateTextWidth(label)));
  const right = width - (chart.marginRight ?? 24);
  const top = chart.y.title ? LINE_HEIGHT + 10 : 8;
  const bottom = top + chart.plotHeight;
  const decorations: ChartShape[] = [];
  let y = bottom + AXIS_HEIGHT + LINE_HEIGHT / 2;

  if (chart.y.title) decorations.push(createTextShape(chart.y.title, 4, LINE_HEIGHT / 2, { fill: palette.muted }));
  if (chart.x.title) {
    for (const line of wrapToWidth(chart.x.title, width)) {
      const halfWidth = estimateTextWidth(line) / 2;
      const centerX = Math.min(width - halfWidth, Math.max(halfWidth, (left + right) / 2));
      decorations.push(createTextShape(line, centerX, y, { fill: palette.muted, textAnchor: 'middle' }));
      y += LINE_HEIGHT;
    }
    y += 4;
  }
  let x = left;
  for (const entry of chart.legend) {
    const entryWidth = 20 + estimateTextWidth(entry.label);
    if (x > left && x + entryWidth > width) [x, y] = [left, y + LINE_HEIGHT];
    decorations.push(createLegendMark(entry, x, y, palette));
    for (const [index, line] of wrapToWidth(entry.label, width - x - 20).entries()) {
      if (index > 0) y += LINE_HEIGHT;
      decorations.push(createTextShape(line, x + 20, y, { fill: palette.muted }));
    }
    x += entryWidth + 16;
  }
  return {
    height: chart.legend.length > 0 ? y + LINE_HEIGHT / 2 : y - LINE_HEIGHT / 2,
    left,
    right,
    top,
    bottom,
    decorations,
  };
}

function createLinearScale({ domain: [from, to] }: ChartAxis, start: number, end: number): (value: number) => number {
  return (value) => start + ((value - from) / (to - from)) * (end - start);
}

export function createChartFrame(chart: Chart, layout: ChartLayout, palette: ChartPalette): ChartFrame {
  return {
    x: createLinearScale(chart.x, layout.left, layout.right),
    y: createLinearScale(chart.y, layout.bottom, layout.top),
    palette,
  };
}
