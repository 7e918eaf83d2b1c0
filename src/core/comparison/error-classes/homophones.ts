import { LRUCache } from 'lru-cache';
import { toPlainWord } from './spelling';

/** Ways in which Latin letters often write one sound. */
const PHONETIC_FOLDS: [RegExp, string][] = [
  [/[ &-]/g, ''],
  [/ph/g, 'f'],
  [/c(?=[eiy])|z|ß/g, 's'],
  [/ck|c(?!h)|qu?/g, 'k'],
  [/x/g, 'ks'],
  [/y|ie/g, 'i'],
  [/(?<=[aeiou])h(?![aeiou])/g, ''],
  [/(?<=[aeiou])e(?='s$|$)/g, ''],
  [/[ao]e/g, 'e'],
  [/(?<=.{3})(?:ou?r|re)$/g, 'er'],
  [/(.)\1+/g, '$1'],
];

const phoneticKeyCache = new LRUCache<string, string>({
  max: 20_000,
  memoMethod: (words) =>
    PHONETIC_FOLDS.reduce((text, [letters, replacement]) => text.replace(letters, replacement), toPlainWord(words)),
});

/** Whether two words or phrases in Latin letters differ only in how they spell the same sounds. */
export function areHomophones(first: string, second: string): boolean {
  return phoneticKeyCache.memo(first) === phoneticKeyCache.memo(second);
}
