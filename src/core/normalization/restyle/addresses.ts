import type { Proposer } from '../respell/proposal';
import { verbalizeTemplate } from '../respell/template';
import { listAllWordings } from '../respell/wordings';
import type { TokenContext } from '../rules/rule';
import type { Token } from '../token';
import { getBarrierBefore, type TokenizedPassage } from '../tokens/gaps';
import { createPlainWord } from '../tokens/lexicon';
import { PhraseTable } from '../tokens/phrase-table';
import { tokenizePhrase, tokenizeWords } from '../tokens/tokenize';
import { isWebAddress } from '../tokens/word-pattern';
import { proposeCompaction, proposeExpansion } from './restyling';

const MAX_ADDRESS_TOKENS = 24;

/** Whether `model` has `label` followed by further letters. */
function isUnfinishedLabel(label: string, model: string): boolean {
  const offset = model.indexOf(label);
  return label.length > 2 && offset >= 0 && /\p{L}/u.test(model[offset + label.length] ?? '');
}

/**
 * Proposes the written form of a spoken address against a written one of the reference, and the reverse. `templates`
 * are the words for each mark.
 */
export function createAddressRestyler(context: TokenContext, templates: readonly [string, string][]): Proposer {
  const { language, lexicon, mask: rules } = context;
  const markPhrases = new PhraseTable<string>();
  const wordings = templates
    .filter(([mark]) => /^\W$|_/.test(mark))
    .flatMap(([mark, template]) =>
      listAllWordings(verbalizeTemplate(template)).map((text) => ({ mark, text: text.trim() })),
    );
  for (const { mark, text } of wordings) markPhrases.add(tokenizePhrase(lexicon, text), mark);

  /** Returns each address that is spoken from token `start`. A name of several words must be part of `model`. */
  function joinAddresses(
    passage: TokenizedPassage,
    start: number,
    limit: number,
    model: string,
  ): { text: string; end: number }[] {
    const addresses: { text: string; end: number }[] = [];
    for (let text = '', label = '', end = start; end < Math.min(limit, start + MAX_ADDRESS_TOKENS);) {
      if (end > start && getBarrierBefore(passage, end, language)) break;
      const phrase = label && markPhrases.find(passage.tokens, end)?.[0];
      if (phrase) {
        [text, label, end] = [text + phrase.values[0]!, '', phrase.end];
        continue;
      }
      const { key } = passage.tokens[end++]!.word;
      const isPartOfModel =
        model.includes(label + key) || (key.length > 2 && model.includes(key)) || isUnfinishedLabel(label, model);
      if (label && !isPartOfModel && !(key.length === 1 && passage.tokens[end - 2]!.word.key.length === 1)) break;
      [text, label] = [text + key, label + key];
      if (text.includes('.')) addresses.push({ text, end });
    }
    return addresses;
  }

  /** Splits `label` into the words of `reference` at either end, and what remains between them. */
  function splitLabel(label: string, keys: readonly string[]): string[] {
    if (keys.includes(label)) return [label];
    const byLength = keys
      .filter((key) => key.length > 2 && key.length < label.length - 1)
      .sort((a, b) => b.length - a.length);
    const prefix = byLength.find((key) => label.startsWith(key));
    if (prefix) return [prefix, ...splitLabel(label.slice(prefix.length), keys)];
    const suffix = byLength.find((key) => label.endsWith(key));
    return suffix ? [...splitLabel(label.slice(0, -suffix.length), keys), suffix] : [label];
  }

  function spellAddress(address: string, reference: readonly Token[]): string {
    const keys = reference.map(({ word }) => word.key);
    const target = keys.join(language.spaced ? ' ' : '');
    const spellPart = (part: string): string => {
      const options = wordings.filter(({ mark }) => mark === part);
      if (options.length === 0) return splitLabel(part, keys).join(' ');
      return (options.find(({ text }) => target.includes(text)) ?? options.at(-1)!).text;
    };
    return address
      .replace(/^https?:\/\//, '')
      .match(/[\p{L}\p{M}\d]+|[^]/gu)!
      .map(spellPart)
      .join(' ');
  }

  return ({ reference: { passage: reference }, hypothesis: { passage: hypothesis } }, window, proposals) => {
    const { referenceStart, referenceEnd, hypothesisStart, hypothesisEnd } = window;
    for (let index = referenceStart; index < referenceEnd; index++) {
      const { key, written } = reference.tokens[index]!.word;
      if (!isWebAddress(written)) continue;
      for (let start = hypothesisStart; start < hypothesisEnd; start++)
        for (const { text, end } of joinAddresses(hypothesis, start, hypothesisEnd, key))
          proposeCompaction(reference.tokens, index, { start, end, words: [createPlainWord(text)], rules }, proposals);
    }
    for (let start = hypothesisStart; start < hypothesisEnd; start++) {
      const { key, written } = hypothesis.tokens[start]!.word;
      if (!isWebAddress(written)) continue;
      const words = tokenizeWords(lexicon, spellAddress(key, reference.tokens.slice(referenceStart, referenceEnd)));
      proposeExpansion(reference.tokens, window, { start, end: start + 1, words, rules }, proposals);
    }
  };
}
