import { createElement, type KeyboardEvent, type ReactNode } from 'react';
import type { ChartShape } from '../../core/charts/chart';
import { openMetricDiff } from '../diff/open-metric-diff';
import styles from './ChartView.module.css';

const KEY_STEPS: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  End: Infinity,
  Home: -Infinity,
};

/** A chart is one tab stop; the arrow keys move among its points. */
function moveFocus(event: KeyboardEvent<SVGElement>): void {
  const step = KEY_STEPS[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const points = [...event.currentTarget.ownerSVGElement!.querySelectorAll<SVGElement>('[role=link]')];
  points[Math.min(points.length - 1, Math.max(0, points.indexOf(event.currentTarget) + step))]!.focus();
}

function findFirstLinkedShape(shapes: ChartShape[]): ChartShape | undefined {
  for (const shape of shapes) {
    const linkedShape = shape.location ? shape : findFirstLinkedShape(shape.children ?? []);
    if (linkedShape) return linkedShape;
  }
  return undefined;
}

export function ChartShapes({ shapes, metricId }: { shapes: ChartShape[]; metricId?: string }): ReactNode {
  const tabStop = findFirstLinkedShape(shapes);
  const titleCounts = new Map<string, number>();

  /** A link is keyed by its title, so that a focused or pressed element never comes to stand for another point. */
  function createKey({ location, title = '' }: ChartShape, index: number): string | number {
    if (!location) return index;
    titleCounts.set(title, (titleCounts.get(title) ?? 0) + 1);
    return `${title} #${titleCounts.get(title)}`;
  }

  function renderShape(shape: ChartShape, index: number): ReactNode {
    const { tag, attributes, text, title, location: diffLocation, children } = shape;
    const linkProps = diffLocation && {
      role: 'link',
      'aria-label': title,
      tabIndex: shape === tabStop ? 0 : -1,
      className: styles.link,
      onClick: () => openMetricDiff(metricId, diffLocation),
      onKeyDown: (event: KeyboardEvent<SVGElement>) =>
        event.key === 'Enter' ? openMetricDiff(metricId, diffLocation) : moveFocus(event),
    };
    return createElement(
      tag,
      { key: createKey(shape, index), ...attributes, ...linkProps },
      title && <title>{title}</title>,
      text,
      children?.map(renderShape),
    );
  }

  return <g>{shapes.map(renderShape)}</g>;
}
