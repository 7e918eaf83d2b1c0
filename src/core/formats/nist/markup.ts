import { InputError } from '../../utils/input-error';
import { checkLimit } from '../../model/limits';
import type { Alternation } from '../../model/study';

/** All wordings of a word or phrase, with the primary wording first. */
type Wordings = string[];

const joinWords = (first: string, second: string): string => (first && second ? `${first} ${second}` : first || second);

/** `word;tag` carries tags, `@` is nothing, and `(word)` may be left out. */
export function parseNistWordings(token: string, keepsParentheses: boolean = false): Wordings {
  const word = token.includes(';') ? token.split(/(?<!\\);/)[0]!.replaceAll('\\;', ';') : token;
  if (word === '@') return [''];
  const optional = /^\(([^()]+)\)$/.exec(word);
  return optional && !keepsParentheses ? [optional[1]!, ''] : [word];
}

/** Returns every concatenation of `parts`, starting with the first wording of each. */
function expandSequence(parts: Wordings[]): Wordings {
  return parts.reduce(
    (heads, tails) => {
      checkLimit('alternatives', heads.length * tails.length);
      return heads.flatMap((head) => tails.map((tail) => joinWords(head, tail)));
    },
    [''],
  );
}

export function expandBranches(branches: Wordings[][]): Wordings {
  const wordings = new Set<string>();
  for (const branch of branches)
    for (const wording of expandSequence(branch)) checkLimit('alternatives', wordings.add(wording).size);
  return [...wordings];
}

/** `isWord` is true if the wordings are those of one word, and false if they are those of braces. */
export function createAlternations(
  [primaryWording, ...alternatives]: Wordings,
  start: number,
  isWord: boolean,
): Alternation[] {
  if (alternatives.length === 0) return [];
  return [{ start, end: start + primaryWording!.length, alternatives, ...(isWord && { isOptionalWord: true }) }];
}

/** Also adds the parts that are single words outside braces to `plainWords`. */
function parseParts(words: string, keepsParentheses: boolean, plainWords: Set<Wordings>): Wordings[] {
  // The branches of each open brace, above the line's own single branch.
  const branchStack: Wordings[][][] = [[[]]];
  const addWordings = (wordings: Wordings): number => branchStack.at(-1)!.at(-1)!.push(wordings);
  // Braces without a slash, as in {cough}, are text.
  for (const [chunk] of words.matchAll(/\{[^\s{}/]+\}|[{}]|[^\s{}]+/g)) {
    if (chunk === '{') checkLimit('nesting', branchStack.push([[]]));
    else if (chunk === '}') {
      if (branchStack.length === 1) throw new InputError('a "}" closes no "{".');
      const branches = branchStack.pop()!;
      addWordings(
        branches.length > 1 ? expandBranches(branches) : expandSequence(branches[0]!).map((text) => `{${text}}`),
      );
    } else if (branchStack.length === 1) {
      const wordings = parseNistWordings(chunk, keepsParentheses);
      plainWords.add(wordings);
      addWordings(wordings);
    } else {
      chunk.split('/').forEach((token, index) => {
        if (index > 0) branchStack.at(-1)!.push([]);
        if (token) addWordings(parseNistWordings(token, keepsParentheses));
      });
    }
  }
  if (branchStack.length > 1) throw new InputError('a "{" is never closed.');
  return branchStack[0]![0]!;
}

/** The text with the first branch of each `{ a / b }`, and the other branches as alternations. */
export function parseNistMarkup(
  words: string,
  keepsParentheses: boolean = false,
): { text: string; alternations?: Alternation[] } {
  if (!/[{}(;@]/.test(words)) return { text: words.trim() };
  let text = '';
  const alternations: Alternation[] = [];
  const plainWords = new Set<Wordings>();
  for (const wordings of parseParts(words, keepsParentheses, plainWords)) {
    text = joinWords(text, wordings[0]!);
    alternations.push(...createAlternations(wordings, text.length - wordings[0]!.length, plainWords.has(wordings)));
  }
  return alternations.length > 0 ? { text, alternations } : { text };
}
