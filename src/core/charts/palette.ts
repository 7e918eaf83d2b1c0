export interface ChartPalette {
  text: string;
  muted: string;
  grid: string;
  surface: string;
}

/** For exports, which are always on white. */
export const PRINT_PALETTE: ChartPalette = { text: '#1c2127', muted: '#58626e', grid: '#e2e5e9', surface: '#ffffff' };

/** Hues after Okabe and Ito, at a lightness that shows on both themes' surfaces. */
const ENGINE_COLORS = [
  '#2f7fc1',
  '#d9730d',
  '#12966f',
  '#c45f9f',
  '#8470dc',
  '#a68a0b',
  '#1f9db3',
  '#d1495b',
  '#7a8591',
  '#97714d',
];

/** `index` is the engine's index in the study, so its color is unchanged when other engines are excluded. */
export function getEngineColor(index: number): string {
  return ENGINE_COLORS[index % ENGINE_COLORS.length]!;
}

/** Polygons as x, y pairs within ±6 pixels, one for each color. The first is empty and denotes a circle. */
const ENGINE_POLYGONS = [
  [],
  [-4, -4, 4, -4, 4, 4, -4, 4],
  [0, -5, 5.5, 4.5, -5.5, 4.5],
  [0, -5.5, 5.5, 0, 0, 5.5, -5.5, 0],
  [0, 5, 5.5, -4.5, -5.5, -4.5],
  [-2, -5, 2, -5, 2, -2, 5, -2, 5, 2, 2, 2, 2, 5, -2, 5, -2, 2, -5, 2, -5, -2, -2, -2],
  [5, 0, -4.5, 5.5, -4.5, -5.5],
  [0, -6, 1.8, -2, 6, -1.6, 2.8, 1.3, 3.7, 5.5, 0, 3.3, -3.7, 5.5, -2.8, 1.3, -6, -1.6, -1.8, -2],
  [-5, -5, 5, -5, 1.2, 0, 5, 5, -5, 5, -1.2, 0],
  [-5, 0, 4.5, 5.5, 4.5, -5.5],
];

export const MARKER_VIEW_BOX = '-6 -6 12 12';

/**
 * An SVG path centered on the origin, which identifies the engine without color. Each cycle of the colors shifts the
 * shapes, so 100 engines have 100 combinations.
 */
export function getEngineMarkerPath(index: number): string {
  const polygon = ENGINE_POLYGONS[(index + Math.floor(index / ENGINE_COLORS.length)) % ENGINE_POLYGONS.length]!;
  return polygon.length > 0 ? `M${polygon.join(' ')}Z` : 'M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0';
}
