import type { Chart } from '../../core/charts/chart';
import { chartToSvg } from '../../core/charts/svg';
import { getErrorMessage } from '../../core/utils/input-error';
import { addCaveats } from '../../core/export/caveats';
import { showNotice } from '../../state/notices';
import { useResults } from '../../state/results';
import { useWorkspace } from '../../state/workspace';
import { downloadFile } from '../controls/download';

const PNG_SCALE = 2;

export async function chartToPngBlob(chart: Chart): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(chartToSvg(chart))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** Downloads a chart of the current scores with the same labels and notes as the Export dialog gives it. */
export async function downloadChart(chart: Chart, extension: 'svg' | 'png'): Promise<void> {
  const { scores } = useResults.getState();
  const annotated = scores ? addCaveats(chart, { scores, study: useWorkspace.getState().study }) : chart;
  const name = `${chart.title}.${extension}`;
  try {
    if (extension === 'svg') downloadFile(name, chartToSvg(annotated), 'image/svg+xml');
    else downloadFile(name, await chartToPngBlob(annotated), 'image/png');
  } catch (error) {
    showNotice({ tone: 'error', text: `${name} could not be made: ${getErrorMessage(error)}` });
  }
}
