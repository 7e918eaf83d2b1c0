import {
  createChoice,
  makeOptional,
  type Verbalizer,
  type Verbalization,
  type VerbalizedSpan,
} from '../respell/verbalization';
import { verbalizeTemplate } from '../respell/template';
import { createAddressRestyler } from '../restyle/addresses';
import { getGapBefore, type TokenizedPassage } from '../tokens/gaps';
import { isWebAddress } from '../tokens/word-pattern';
import type { Rule, TokenContext } from './rule';

/** These English words are spoken in every language. */
const ENGLISH_TEMPLATES: Record<string, string> = {
  '.': '(period|dot)',
  '@': 'at',
  '/': '(forward|) slash',
  '-': '(dash|hyphen)',
  _: 'underscore',
  ':': 'colon',
};

/** An address drops the accents of the words that it is made of. */
const ACCENTED_LETTERS = Map.groupBy('áàâãäåąçćéèêëęğíìîïñńóòôõöşśúùûüýźż', (letter) => letter.normalize('NFD')[0]!);
/** The "at" of a half-written address is at most this many tokens after its dotted name. */
const MAX_NAME_TOKENS = 4;

function createAddressVerbalizer({ language, grammar, mask }: TokenContext): Verbalizer {
  const localTemplates = language.data.address ?? {};
  const atWords = new Set(['@', 'at', ...(localTemplates['@']?.match(/[\p{L}\p{M}]+/gu) ?? [])]);

  /** A name may be written as several words, or spelled out, so each letter is a fragment. */
  const verbalizeText = (text: string): Verbalization =>
    (text.match(/[\p{L}\p{M}]+|\d+|[^]/gu) ?? []).map((part) =>
      createChoice(
        part.split('').map((letter) => createChoice(letter, ...(ACCENTED_LETTERS.get(letter) ?? []))),
        /\d/.test(part) && grammar.verbalizeInteger(part),
        part === '-' && '',
        ...[ENGLISH_TEMPLATES, localTemplates].map(
          (words) => Object.hasOwn(words, part) && verbalizeTemplate(words[part]!),
        ),
      ),
    );

  /** Whether the mark after token `start` is within the name of an address such as "sales.north at example.com". */
  function isWithinName(passage: TokenizedPassage, start: number, mark: string): boolean {
    if ((mark !== '.' && mark !== '_') || passage.tokens[start + 1]?.start !== passage.tokens[start]!.end + 1)
      return false;
    return passage.tokens.slice(start + 2, start + 2 + MAX_NAME_TOKENS).some(({ word }) => atWords.has(word.key));
  }

  function getNameSpan(passage: TokenizedPassage, start: number): VerbalizedSpan {
    let [name, end] = [passage.tokens[start]!.word.key, start + 1];
    for (
      let gap;
      end < start + MAX_NAME_TOKENS && isWithinName(passage, end - 1, (gap = getGapBefore(passage, end)));
      end++
    )
      name += gap + passage.tokens[end]!.word.key;
    return { end, verbalization: verbalizeText(name) };
  }

  return {
    mask,
    appliesTo: ({ written }) => isWebAddress(written),
    appliesBeforeMark: isWithinName,
    getSpans(passage, start) {
      const { tokens } = passage;
      if (!isWebAddress(tokens[start]!.word.written)) return [getNameSpan(passage, start)];
      // The scheme and "www." may not have been spoken.
      const [, scheme = '', www = '', remainingText = ''] = /^(https?:\/\/)?(www\.)?(.*)$/.exec(
        tokens[start]!.word.key,
      )!;
      const prefix = [
        makeOptional(createChoice(verbalizeText(scheme), scheme.slice(0, -3).split(''))),
        makeOptional(www && [verbalizeText('www'), makeOptional(verbalizeText('.'))]),
      ];
      return [{ end: start + 1, verbalization: [prefix, verbalizeText(remainingText)] }];
    },
  };
}

export const urls: Rule<'urls'> = {
  id: 'urls',
  label: 'Match web addresses',
  kind: 'equivalence',
  description: 'A written web or e-mail address matches the way it is read out.',
  examples: {
    en: ['example.com', 'example dot com'],
    es: ['ejemplo.com', 'ejemplo punto com'],
    pt: ['exemplo.com', 'exemplo ponto com'],
    fr: ['exemple.fr', 'exemple point fr'],
    de: ['beispiel.de', 'beispiel punkt de'],
    it: ['esempio.it', 'esempio punto it'],
    ja: ['example.com', 'exampleドットコム'],
    te: ['example.com', 'example డాట్ కామ్'],
    hi: ['example.com', 'example डॉट कॉम'],
  },
  requiredData: 'words for web addresses',
  prepare: (context) => ({
    verbalizer: createAddressVerbalizer(context),
    restyler: createAddressRestyler(
      context,
      [ENGLISH_TEMPLATES, context.language.data.address ?? {}].flatMap(Object.entries),
    ),
  }),
};
