import type { ComponentType } from 'react';
import { hasSpeakerData } from '../../core/comparison/diarization/support';
import type { Plan } from '../../core/comparison/plan';
import type { Scores } from '../../core/metrics/scores';
import type { ViewId } from '../../state/route';
import { createLazyComponent, type LazyComponent } from '../controls/lazy-component';
import { ProgressIndicator } from '../controls/job-status';
import { TranscriptsView } from '../transcripts/TranscriptsView';

export type ViewDefinition = {
  id: ViewId;
  name: string;
  /** The header lists the view only for a plan that passes. Without it, the view is always listed. */
  isApplicable?: (plan: Plan) => boolean;
  /** The view renders `CoverageNotices` itself. Otherwise they are above it. */
  rendersNotices?: boolean;
} & (
  | { needsScores: false; Component: ComponentType }
  | { needsScores: true; Component: LazyComponent<{ scores: Scores }> }
);

const loadingIndicator = <ProgressIndicator label="Loading" />;

const hasSeveralEngines = ({ engines }: Plan): boolean => engines.length > 1;

export const VIEWS: ViewDefinition[] = [
  { id: 'transcripts', name: 'Transcripts', needsScores: false, Component: TranscriptsView },
  {
    id: 'overview',
    name: 'Overview',
    rendersNotices: true,
    needsScores: true,
    Component: createLazyComponent(() => import('../overview/OverviewView'), loadingIndicator),
  },
  {
    id: 'compare',
    name: 'Compare',
    isApplicable: hasSeveralEngines,
    needsScores: true,
    Component: createLazyComponent(() => import('../compare/CompareView'), loadingIndicator),
  },
  {
    id: 'diff',
    name: 'Diff',
    needsScores: true,
    Component: createLazyComponent(() => import('../diff/DiffView'), loadingIndicator),
  },
  {
    id: 'errors',
    name: 'Errors',
    needsScores: true,
    Component: createLazyComponent(() => import('../errors/ErrorsView'), loadingIndicator),
  },
  {
    id: 'labels',
    name: 'Labels',
    needsScores: true,
    Component: createLazyComponent(() => import('../labels/LabelsView'), loadingIndicator),
  },
  {
    id: 'speakers',
    name: 'Speakers',
    isApplicable: hasSpeakerData,
    needsScores: true,
    Component: createLazyComponent(() => import('../speakers/SpeakersView'), loadingIndicator),
  },
  {
    id: 'keywords',
    name: 'Keywords',
    needsScores: true,
    Component: createLazyComponent(() => import('../keywords/KeywordsView'), loadingIndicator),
  },
  {
    id: 'vendors',
    name: 'Vendors',
    isApplicable: (plan) => hasSeveralEngines(plan) || plan.study.scorecard !== undefined,
    needsScores: true,
    Component: createLazyComponent(() => import('../vendors/VendorsView'), loadingIndicator),
  },
];
