import { useShallow } from 'zustand/react/shallow';
import type { PlanLanguage } from '../../core/comparison/recording-languages';
import type { LanguageChoice } from '../../core/languages/language';
import { useResults } from '../../state/results';
import { useWorkspace } from '../../state/workspace';

/** Returns the selected language, else the detected one, else null while there is no text. */
export function useLanguage(): LanguageChoice | null {
  const selectedTag = useWorkspace(({ settings }) => settings.language);
  const detectedLanguage = useResults(useShallow(({ plan }) => plan?.language ?? null));
  return selectedTag === null ? detectedLanguage : { tag: selectedTag, sure: true };
}

const NO_LANGUAGES: PlanLanguage[] = [];

/** Returns the languages of the scored recordings. */
export function usePlanLanguages(): PlanLanguage[] {
  return useResults(({ plan }) => plan?.languages ?? NO_LANGUAGES);
}
