import { nice, ticks } from 'd3-array';
import type { DiffLocation } from '../model/diff-location';
import { truncateText } from '../utils/format';
import { getEngineColor, getEngineMarkerPath, type ChartPalette } from './palette';

/** An SVG element as data, so that the page and the exports draw the same marks. Attributes are named as in React. */
export interface ChartShape {
  tag: 'g' | 'line' | 'rect' | 'circle' | 'path' | 'text';
  attributes: Record<string, string | number>;
  text?: string;
  /** The tooltip and accessible name. */
  title?: string;
  /** The diff location that a click opens. */
  location?: DiffLocation;
  children?: ChartShape[];
}

export interface ChartAxis {
  /** From left to right, or from bottom to top. */
  domain: [number, number];
  ticks: { value: number; label: string }[];
  title?: string;
  grid?: boolean;
}

export interface LegendEntry {
  label: string;
  mark: 'dot' | 'ring' | 'square' | 'line' | 'dotted' | 'arrow';
  /** Defaults to the text color. */
  color?: string;
  /** Draws the marker of the engine at this study index instead of `mark`. */
  engineIndex?: number;
}

/** Scales that map values to pixels. */
export interface ChartFrame {
  x: (value: number) => number;
  y: (value: number) => number;
  palette: ChartPalette;
  /** True if the right margin is `narrowMarginRight`. */
  isNarrow?: boolean;
}

export interface Chart {
  title: string;
  /** The chart's text alternative. */
  description: string;
  plotHeight: number;
  /** Space for labels drawn past the right edge of the plot. */
  marginRight?: number;
  /** Replaces `marginRight` on a phone. */
  narrowMarginRight?: number;
  x: ChartAxis;
  y: ChartAxis;
  legend: LegendEntry[];
  /** Notes on data excluded from the figures. Drawn in exports; the page displays them above the view. */
  notes?: string[];
  draw: (frame: ChartFrame) => ChartShape[];
  /** Required of a chart whose labels may quote a transcript. `chartToSvg` draws its result instead. */
  createQuoteFreeChart?: () => Chart;
}

export const FONT_SIZE = 12;

/** An estimate, since exports are laid out without a browser. */
export function estimateTextWidth(text: string): number {
  let width = 0;
  for (const character of text)
    width += character >= '\u2e80' ? 1 : character >= '\u0900' || /[A-Zmw]/.test(character) ? 0.7 : 0.55;
  return Math.ceil(width * FONT_SIZE);
}

/** Returns an axis with rounded bounds that covers `min` to `max`. */
export function createValueAxis(
  min: number,
  max: number,
  title: string,
  formatLabel: (value: number) => string,
): ChartAxis {
  const domain = nice(min, max > min ? max : min + 0.1, 6) as [number, number];
  return {
    domain,
    title,
    grid: true,
    ticks: ticks(...domain, 6).map((value) => ({ value, label: formatLabel(value) })),
  };
}

export const formatPercentTick = (value: number): string => `${Number((value * 100).toFixed(2))}%`;

export function createPercentAxis(min: number, max: number, title: string): ChartAxis {
  return createValueAxis(min, max, title, formatPercentTick);
}

/** A vertical axis on which row 0 is at the top. An empty label leaves its row without one. */
export function createRowAxis(labels: string[]): ChartAxis {
  const rows = labels.map((label, value) => ({ value, label: truncateText(label, 40) }));
  return { domain: [labels.length - 0.5, -0.5], ticks: rows.filter(({ label }) => label !== '') };
}

export function createLineShape(
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  attributes: ChartShape['attributes'],
): ChartShape {
  return { tag: 'line', attributes: { x1, y1, x2, y2, ...attributes } };
}

/** The marker of the engine at `engineIndex` in the study, centered on `x` and `y`. */
export function createMarkerShape(
  engineIndex: number,
  x: number,
  y: number,
  attributes: ChartShape['attributes'] = {},
): ChartShape {
  const transform = `translate(${x.toFixed(2)} ${y.toFixed(2)})`;
  return {
    tag: 'path',
    attributes: { d: getEngineMarkerPath(engineIndex), transform, fill: getEngineColor(engineIndex), ...attributes },
  };
}

/** Returns text centered vertically on `y`. */
export function createTextShape(text: string, x: number, y: number, attributes: ChartShape['attributes']): ChartShape {
  return { tag: 'text', text, attributes: { x, y, dy: '0.35em', ...attributes } };
}
