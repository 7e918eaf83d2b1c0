import { INHERENT_VOWEL, splitIndicLetters } from '../../languages/indic-letters';
import type { PhonemeName } from '../../languages/phonemes';

/*
 * A sound is one character. Consonants: k g c j T D (retroflex) t θ d p f b m n N (velar) M (anusvara) y r l v s S
 * (sh) z h. Vowels: a i u e o, long A I U E O, Y (ai), W (au), æ, ɔ, and `INHERENT_VOWEL` where it may be silent. A
 * letter that English never needs, such as an aspirate, keeps its ISO 15919 form in brackets and matches only itself.
 */
const SOUNDS = parsePairs(`k=k g=g ṅ=N c=c j=j ṭ=T ḍ=D ṇ=n t=t th=θ d=d n=n ṉ=n p=p ph=f b=b m=m y=y r=r ṟ=r l=l ḷ=l v=v
  w=v ś=S ṣ=S s=s h=h q=k z=z f=f ẏ=y m̐=M ṁ=M a=a ā=A i=i ī=I u=u ū=U r̥=ri ê=æ e=e ē=E ai=Y ô=ɔ o=o ō=O au=W`);

/** How one script writes English words. */
export interface ScriptConventions {
  /** Whether the inherent vowel can be silent. If not, a word that ends in a consonant may take a final u. */
  hasSilentVowel: boolean;
  /** Replacements in a word's ISO 15919 letters, which are separated by spaces. */
  letterFolds?: [RegExp, string][];
  /** Pairs `from=to` of sounds that the script does not distinguish in loanwords. */
  mergedSounds?: string;
  /** Its further spellings of a phoneme, separated by spaces. */
  spellings?: Partial<Record<PhonemeName, string>>;
  /** The vowels that it may insert into a consonant cluster. */
  clusterVowels?: string;
}

const TELUGU_KANNADA: ScriptConventions = {
  hasSilentVowel: false,
  letterFolds: [[/ṁ(?= [aāiīuūeēoō]|$)/g, 'm']],
  spellings: { AE: 'yA', TH: 't' },
};

/** By Unicode script name. */
export const SCRIPT_CONVENTIONS = {
  Devanagari: {
    hasSilentVowel: true,
    // Hindi reads ऐ as the vowel of "bank". Marathi writes v as व्ह, z as झ, and that vowel with a nasal as ँ. A final nasal sign is no consonant.
    letterFolds: [
      [/ai/g, 'ê'],
      [/v h/g, 'v'],
      [/jh/g, 'z'],
      [/ə m̐/g, 'ê ṁ'],
      [/(?:ṁ|m̐)$/, '~'],
    ],
    mergedSounds: 'E=e O=o',
  },
  Bengali: {
    hasSilentVowel: true,
    // The ya-phala marks the vowel of "bank". Elsewhere য is j, and ভ stands for v.
    letterFolds: [
      [/^[aē] y ā|(?<=[^aāiīuūēōə]) y ā/g, ' ê'],
      [/(?<=^|[aāiīuūēōə] )y/g, 'j'],
      [/bh/g, 'v'],
      [/ṁ/g, 'ṅ'],
    ],
    mergedSounds: 'E=e O=o I=i U=u S=s z=j',
    spellings: { AH: 'A', ER: 'Ar', AA: 'a o', AO: 'a o', OW: 'a', AE: 'e', W: 'oy o u uy', Y: 'i iy', UW: 'iu' },
  },
  Telugu: TELUGU_KANNADA,
  Kannada: TELUGU_KANNADA,
  Malayalam: {
    hasSilentVowel: false,
    // റ്റ is an alveolar t, as is റ after ന. ണ്ട is either nt or nd.
    letterFolds: [
      [/ṟ ṟ|(?<=n )ṟ/g, 'ṭ'],
      [/ṁ(?= [aāiīuūeēoō]|$)/g, 'm'],
      [/(?<=ṇ )ṭ/g, 'ṭ ḍ'],
    ],
    spellings: { AA: 'O', AO: 'O', AE: 'yA', ER: 'Er er', Z: 's', ZH: 'S', TH: 't', T: 'TD', D: 'TD' },
  },
  Tamil: {
    hasSilentVowel: false,
    letterFolds: [[/ḵ p/g, 'f']],
    mergedSounds: 'g=k D=T d=t θ=t b=p',
    spellings: { AE: 'E', S: 'c', SH: 'c', JH: 'c', Z: 's c', F: 'p', AO: 'O' },
    clusterVowels: 'i u',
  },
} satisfies Record<string, ScriptConventions>;

function parsePairs(pairs: string): Map<string, string> {
  return new Map(pairs.matchAll(/(\S+)=(\S+)/g).map(([, from, to]) => [from!, to!]));
}

export function mergeSounds(sounds: string, { mergedSounds = '' }: ScriptConventions): string {
  for (const [from, to] of parsePairs(mergedSounds)) sounds = sounds.replaceAll(from, to);
  return sounds;
}

/** Returns the sounds of a `word` in an Indic script. A doubled consonant is one sound. */
export function convertToSounds(word: string, conventions: ScriptConventions): string {
  let letters = splitIndicLetters(word)
    .join(' ')
    .replace(/ñ(?= [cj])/g, 'n');
  for (const [pattern, replacement] of conventions.letterFolds ?? []) letters = letters.replace(pattern, replacement);
  const sounds = letters
    .split(' ')
    .map((letter) => SOUNDS.get(letter) ?? (letter === INHERENT_VOWEL || letter === '' ? letter : `[${letter}]`))
    .join('');
  // A silent vowel is never in the first syllable, and the last one is always silent.
  const vocalized = conventions.hasSilentVowel
    ? sounds.replace(/^([^aAiIuUeEoOYWæɔə]*)ə/, '$1a').replace(/ə(?=a|$)/g, '')
    : sounds.replaceAll(INHERENT_VOWEL, 'a');
  return mergeSounds(vocalized, conventions).replace(/([^aAiIuUeEoOYWæɔə])\1/g, '$1');
}
