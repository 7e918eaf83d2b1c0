import cyrillic from '@fontsource-variable/inter/files/inter-cyrillic-wght-normal.woff2?inline';
import greek from '@fontsource-variable/inter/files/inter-greek-wght-normal.woff2?inline';
import extendedLatin from '@fontsource-variable/inter/files/inter-latin-ext-wght-normal.woff2?inline';
import latin from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import vietnamese from '@fontsource-variable/inter/files/inter-vietnamese-wght-normal.woff2?inline';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import renderer from '@resvg/resvg-wasm/index_bg.wasm?url&inline';
import type { Chart } from '../core/charts/chart';
import { chartToSvg } from '../core/charts/svg';
import { InputError } from '../core/utils/input-error';
import { memoizeOnce } from '../core/utils/memoize';

const FONTS = [latin, extendedLatin, vietnamese, cyrillic, greek];

/** Matches a letter that `FONTS` lack. No Telugu font is included, because this renderer overlaps its clusters. */
const UNSUPPORTED_LETTER = /(?![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}])\p{L}/u;

const decodeDataUrl = (dataUrl: string): Buffer => Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64');

const initializeRenderer = memoizeOnce(() => initWasm(decodeDataUrl(renderer)));

export async function chartToPng(chart: Chart): Promise<Uint8Array> {
  const svg = chartToSvg(chart);
  const label = svg.match(/(?<=>)[^<>]+(?=<\/text>)/g)?.find((text) => UNSUPPORTED_LETTER.test(text));
  if (label)
    throw new InputError(
      `The command line has no font for "${label}". Use --format svg, or export the PNG from the app.`,
    );
  await initializeRenderer();
  const font = { fontBuffers: FONTS.map(decodeDataUrl) };
  return new Resvg(svg, { font, fitTo: { mode: 'zoom', value: 2 } }).render().asPng();
}
