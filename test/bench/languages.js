const splitWords = (text) => text.split(' ');
const createSyllables = (consonants, vowels) =>
  splitWords(consonants).flatMap((first) => vowels.split(',').map((second) => first + second));

/** Invented languages: real common words, then made-up rare ones, and pairs that only a rule makes equal. */
const BASE_LANGUAGES = {
  en: {
    common: splitWords(
      'the and of to we in that a is our you for this on it with as are have so but be at year think will about from more what there very been going some quarter which just would those growth business market people because first time really continue question',
    ),
    syllables: createSyllables('b c d f g l m n p r s t v pr st', 'a,e,i,o,u,er,in,on'),
    variants: [
      ['25%', 'twenty five percent'],
      ['2019', 'twenty nineteen'],
      ['$3.5 million', 'three point five million dollars'],
      ["we're", 'we are'],
      ['cash flow', 'cashflow'],
      ['uh,', ''],
      ['um,', ''],
    ],
    space: ' ',
    marks: [',', '.'],
  },
  te: {
    common: splitWords('ఈ ఆ ఒక అని కూడా మరియు ఉంది చాలా కోసం వారు నేను మీరు కాదు అయితే తర్వాత గురించి'),
    syllables: createSyllables('క గ చ ట డ త ద న ప బ మ య ర ల వ స క్క న్న', ',ా,ి,ు,ె,ో,ం'),
    variants: [
      ['పార్టీ', 'పార్టి'],
      ['25', 'ఇరవై ఐదు'],
      ['ముఖ్యమంత్రి', 'ముఖ్య మంత్రి'],
    ],
    space: ' ',
    marks: [',', '.'],
  },
  ja: {
    common: splitWords('の に は を た が で て と し です ます こと から ない もの'),
    syllables: Array.from(
      '日本人年大中会出国時者事分上行見生間地手東自後前方市学子場合内気部社入長高対業発定かきくさすせカタナラン',
    ),
    variants: [
      ['2024年', '二千二十四年'],
      ['コンピューター', 'コンピュータ'],
      ['えーと、', ''],
    ],
    space: '',
    marks: ['、', '。'],
  },
};

const parsePairs = (text) => text.split(', ').map((pair) => pair.split('='));

/** `variantRate` is the share of words that are drawn from `variants`. */
export const LANGUAGES = {
  ...BASE_LANGUAGES,
  // Negations, quantities and names, whose errors are critical.
  clinical: {
    ...BASE_LANGUAGES.en,
    variantRate: 0.12,
    variants: [
      ...BASE_LANGUAGES.en.variants,
      ...parsePairs(
        "no=no, not=not, never=never, don't=do not, 500 mg=five hundred milligrams, 3 days=three days, twice=twice, Ventolin=ventolin, Dr Okafor=doctor Okafor",
      ),
    ],
  },
  transliterated: {
    ...BASE_LANGUAGES.te,
    variantRate: 0.2,
    variants: parsePairs(
      'పార్టీ=party, స్కూల్=school, డాక్టర్=doctor, ఆఫీస్=office, ఫోన్=phone, టికెట్=ticket, బ్యాంక్=bank, మార్కెట్=market, కంప్యూటర్=computer, హాస్పిటల్=hospital, పోలీస్=police, మీటింగ్=meeting, ప్రాజెక్ట్=project, రిపోర్ట్=report',
    ),
  },
  readings: {
    ...BASE_LANGUAGES.ja,
    variantRate: 0.15,
    variants: parsePairs(
      '今日=きょう, 私=わたし, 子供=こども, 綺麗=きれい, 沢山=たくさん, 林檎=リンゴ, 出来る=できる, 下さい=ください, 分かる=わかる, 眼鏡=メガネ, 全て=すべて, 美味しい=おいしい',
    ),
  },
};
