import { isSpacedLanguage, type Language } from './language';
import type { LanguageData } from './data';
import { splitWordList } from './lists';
import { getBaseLanguage, findSupportedLanguage } from './registry';
import { loadSpelloutRules } from './spellout';

async function loadData(tag: string): Promise<LanguageData> {
  const supported = findSupportedLanguage(tag);
  if (supported) return (await import(`./files/${supported.tag}.ts`)).default;
  return (await import('./other')).createFallbackLanguageData(getBaseLanguage(tag));
}

export async function loadLanguage(tag: string): Promise<Language> {
  const [data, spelloutRules] = await Promise.all([loadData(tag), loadSpelloutRules(getBaseLanguage(tag))]);
  return {
    tag,
    spaced: isSpacedLanguage(tag),
    functionWords: new Set(splitWordList(data.functionWords)),
    abbreviations: new Set(splitWordList(data.abbreviations)),
    caseEndings: splitWordList(data.caseEndings),
    data,
    spelloutRules,
  };
}
