import { isSpacedLanguage } from '../languages/language';
import type { Settings } from '../model/settings';

export function getTokenNote(_counts: unknown, _settings: Settings, languageTag: string): string | null {
  return isSpacedLanguage(languageTag) ? null : 'Each character counts as a word; Latin words and numbers stay whole.';
}

export function getCharacterNote(_counts: unknown, { characterUnit }: Settings, languageTag: string): string {
  const unit = characterUnit === 'cluster' ? 'grapheme clusters' : 'code points';
  return `Counts ${unit}, ${isSpacedLanguage(languageTag) ? 'with' : 'without'} spaces.`;
}
