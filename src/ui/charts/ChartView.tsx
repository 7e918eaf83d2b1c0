import { Download } from 'lucide-react';
import { useDeferredValue, useId, type ReactNode } from 'react';
import type { Chart } from '../../core/charts/chart';
import { Button } from '../controls/Button';
import { joinClassNames } from '../controls/class-names';
import { createLazyComponent } from '../controls/lazy-component';
import styles from './ChartView.module.css';
import { downloadChart } from './download-chart';
import { useWidth } from './use-width';

const loadingPlaceholder = <div aria-busy />;
const Plot = createLazyComponent(() => import('./Plot'), loadingPlaceholder);

/** Height reserved for an axis and one legend line, to avoid a layout shift when the plot loads. */
const DECORATION_HEIGHT = 78;

interface ChartViewProps {
  /** Memoize it with `useMemo`. */
  chart: Chart;
  /** The plotted metric, which a diff opened from a point shows. */
  metricId?: string;
}

/** Renders `chart` with its legend and download buttons. */
export function ChartView({ chart, metricId }: ChartViewProps): ReactNode {
  const [containerRef, width] = useWidth();
  const descriptionId = useId();
  // Deferred, so that React renders a large chart in slices.
  const [deferredChart, deferredWidth] = [useDeferredValue(chart), useDeferredValue(width)];
  return (
    <figure ref={containerRef} aria-label={chart.title} aria-describedby={descriptionId} className={styles.figure}>
      <p id={descriptionId} className="visually-hidden">
        {chart.description}
      </p>
      <div aria-busy={deferredChart !== chart} style={{ minHeight: chart.plotHeight + DECORATION_HEIGHT }}>
        {deferredWidth > 0 ? (
          <Plot chart={deferredChart} width={deferredWidth} metricId={metricId} />
        ) : (
          loadingPlaceholder
        )}
      </div>
      <div className={joinClassNames('small muted', styles.downloads)}>
        {(['svg', 'png'] as const).map((extension) => (
          <Button
            key={extension}
            variant="quiet"
            icon={Download}
            aria-label={`${extension.toUpperCase()} of ${chart.title}`}
            onClick={({ detail: clickCount }) => clickCount < 2 && void downloadChart(chart, extension)}
          >
            {extension.toUpperCase()}
          </Button>
        ))}
      </div>
    </figure>
  );
}
