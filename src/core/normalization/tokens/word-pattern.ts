import type { Language } from '../../languages/language';
import { memoizeByReference, memoizeOnce } from '../../utils/memoize';

const UNSPACED_LETTER =
  '[[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}ーｰ〆]&&[\\p{L}\\p{Nl}]]';
const UNSPACED_CHARACTER = `${UNSPACED_LETTER}[\\p{M}ﾞﾟ]*`;
/** Letters include combining marks, without which పార్టీ would be పరట. */
const LETTER = `[[\\p{L}\\p{M}\\p{N}\\p{Cf}]--${UNSPACED_LETTER}]`;
const DIGIT = '\\p{Nd}';
const APOSTROPHE = "['’‘`´]";

/** Domains that are also everyday words (so, no, do, is, to) count only after www or a scheme. */
const DOMAINS = (
  'com org net edu gov mil int info biz io ai app dev tech xyz online site shop store blog cloud tv fm co me eu us ' +
  'uk ca au nz in de at ch fr be es mx ar cl pe pt br it nl se dk fi pl cz ru ua tr gr jp cn tw hk kr th sg id vn ' +
  'za ng ke eg sa ae il ie ly gg'
).split(' ');
const DOMAIN = [...DOMAINS, ...DOMAINS.map((domain) => domain.toUpperCase()), 'Com', 'Org', 'Net'].join('|');

// Every repeat is bounded, since an address is tried at each word of a run such as "a.b.c.d…".
const LABEL = `${LETTER}[${LETTER}\\-]{0,62}`;
const HOST = `(?:${LABEL}\\.){1,6}`;
const ADDRESS_PREFIX = `(?:[hH][tT]{2}[pP][sS]?://|[wW]{3}\\.|${LETTER}[${LETTER}._+\\-]{0,63}@)`;
const PATH = `(?::\\d{2,5})?(?:/[${LETTER}\\/._~%?=&#+\\-]{0,200}${LETTER})?`;
const ADDRESS = `(?=[^.]{1,140}\\.${LETTER})(?:${ADDRESS_PREFIX}${HOST}[a-zA-Z]{2,12}|${HOST}(?:${DOMAIN}))(?!${LETTER})${PATH}`;

const mayContainAddress = (text: string): boolean => /\.[a-zA-Z]{2}/.test(text);

const LATIN1_LETTERS = 'a-zA-ZªµºÀ-ÖØ-öø-ÿ';
const LATIN1_NUMBERS = '0-9²³¹¼-¾';

const hasNonLatin1Letter = (text: string): boolean =>
  /[\u0100-\uffff]/.test(text) && /[[\p{L}\p{M}\p{N}\p{Cf}]--[\0-\xff]]/v.test(text);

/**
 * Returns a function that selects the regular expression of `source` for a text. The classes of all letters take tens
 * of milliseconds to compile and are slower to match, so a text whose letters are Latin-1 gets an equivalent without them.
 */
function createRegExpSelector(source: string, flags: string): (text: string) => RegExp {
  const getFullRegExp = memoizeOnce(() => new RegExp(source, flags));
  const getLatin1RegExp = memoizeOnce(
    () =>
      new RegExp(
        source
          .replaceAll(LETTER, `[${LATIN1_LETTERS}${LATIN1_NUMBERS}\\xad]`)
          .replaceAll(UNSPACED_CHARACTER, '[]')
          .replaceAll('\\p{L}', `[${LATIN1_LETTERS}]`)
          .replaceAll('\\p{N}', `[${LATIN1_NUMBERS}]`)
          .replaceAll(DIGIT, '\\d'),
        flags,
      ),
  );
  return (text) => (hasNonLatin1Letter(text) ? getFullRegExp() : getLatin1RegExp());
}

const selectAddressRegExp = createRegExpSelector(`^${ADDRESS}$`, 'v');

export function isWebAddress(word: string): boolean {
  return word.includes('.') && mayContainAddress(word) && selectAddressRegExp(word).test(word);
}

/** Invisible characters, emoji selectors and the Quran's pause marks start no word. */
const SILENT = '[\\p{Cf}\\ufe00-\\ufe0f\\u06d6-\\u06ed]';
const AT_EDGE = `(?<![${LETTER}%\\p{Sc}.\\-])`;
const BEFORE_AMOUNT = `(?=\\p{Sc}?\\.?${DIGIT})`;

/** An en dash is a minus only at the start of a run or bracket; an em dash only before a percentage or degrees. */
function createPrefixPattern(minusSigns: string = ''): string {
  const minus = `(?:[\\-−${minusSigns}]|(?<=^|[\\(\\[=:"“„«はが])–|^—(?=[\\d.,]{1,20}[%°]))${BEFORE_AMOUNT}`;
  return (
    `${AT_EDGE}(?:${minus}|[#%](?=${DIGIT})|\\.(?=(?:NET|net|Net)\\b))?` +
    `(?:\\p{Sc}[\\-−–]?(?=\\.?${DIGIT}))?(?:\\.(?=${DIGIT}))?`
  );
}

/** Two years with a comma between them are a list. */
const WITHIN_NUMBER = `(?<=${DIGIT})(?:(?!(?<=\\d{4}),\\d{4})[.,:\\/⁄٫٬'’](?=${DIGIT})|\\.(?=[ºª]))`;
/** Telugu attaches its case endings to a sign as well: 50%కి. */
const SUFFIX = `(?:(?<=\\p{N})(?:[%‰٪℃℉\\p{Sc}]|°[CFcf]?(?![a-zA-Z]))\\p{sc=Telugu}*|\\+\\+|(?<=\\b[a-zA-Z])#|(?<=\\b[a-zA-Z]{1,2})\\$)?`;
const SPOKEN_SYMBOL = `[%‰٪&@+=±×÷≤≥°℃℉§№\\p{Sc}]|(?<![^\\d])[*#](?![^\\d.,?!])|^[<>]$|(?<=^[^<>]{0,40})[<>](?==?[\\-−]?\\p{Sc}?\\.?${DIGIT}[^<>]{0,40}$)`;

const getWordRegExpSelectors = memoizeByReference(({ data }: Language) => {
  const apostrophe = data.elisions ? `(?<=(?:${data.elisions.fixed.split(' ').join('|')}))${APOSTROPHE}` : APOSTROPHE;
  const inner = `${WITHIN_NUMBER}|${apostrophe}|&|(?<=\\b[A-Za-z]{1,2})\\$(?=${DIGIT})|(?<=\\p{L})\\*+(?=\\p{L})`;
  const word = `(?:${createPrefixPattern(data.minusSigns)})?(?!${SILENT})${LETTER}+(?:(?:${inner})${LETTER}+)*${SUFFIX}`;
  // Some engines write "morning 's".
  const clitic = data.clitics ? `^${APOSTROPHE}(?:${data.clitics.split(' ').join('|')})(?![${LETTER}'’])|` : '';
  const createSelector = (address: string): ((run: string) => RegExp) =>
    createRegExpSelector(`${UNSPACED_CHARACTER}|${clitic}${address}${word}|${SPOKEN_SYMBOL}`, 'gv');
  return { withAddress: createSelector(`${ADDRESS}|`), withoutAddress: createSelector('') };
});

/** Returns the pattern of the words in `run`, a text without white space. What it skips is silent punctuation. */
export function getWordRegExp(language: Language, run: string): RegExp {
  const { withAddress, withoutAddress } = getWordRegExpSelectors(language);
  return mayContainAddress(run) ? withAddress(run) : withoutAddress(run);
}

const getPlainWordRegExp = memoizeOnce(
  () => new RegExp(`^(?!${SILENT})[\\p{L}--${UNSPACED_LETTER}][[\\p{L}\\p{M}]--${UNSPACED_LETTER}]*$`, 'v'),
);
const PLAIN_LATIN1_WORD = new RegExp(`^(?![a-zA-Z]*$)[${LATIN1_LETTERS}]+$`);

/** Whether `run` has only the letters of a script with spaces, which the word pattern would match as one word. */
export function isPlainWord(run: string): boolean {
  return hasNonLatin1Letter(run) ? getPlainWordRegExp().test(run) : PLAIN_LATIN1_WORD.test(run);
}
