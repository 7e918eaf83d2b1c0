import type { Study } from '../core/model/study';
import type { Settings } from '../core/model/settings';

/** Everything in an example is invented: the speech, its times, the engines, their errors and their prices. */
export interface ExampleStudy {
  study: Study;
  keywordGroups: Settings['keywordGroups'];
}

export const EXAMPLES = {
  lectures: () => import('./lectures.json'),
  conversation: () => import('./conversation'),
  telugu: () => import('./telugu.json'),
} satisfies Record<string, () => Promise<{ default: ExampleStudy }>>;
