import type { LanguageData } from '../data';
import { toCardinal, toOrdinal } from 'n2words/ar-SA';

/** The library gives the nominative. Speech also has the oblique and the other gender, and the "and" may stand apart. */
function createCardinalTemplate(value: number): string {
  const forms = (['masculine', 'feminine'] as const).flatMap((gender) => {
    const nominative = toCardinal(value, { gender }).replace(/[\u064b-\u0652]/g, '');
    return [
      nominative,
      nominative
        .replace(/ون( |$)/g, 'ين$1')
        .replaceAll('مليين', 'مليون')
        .replaceAll('ليين', 'ليون')
        .replace(/ان( |$)/g, 'ين$1')
        .replaceAll('ثمين', 'ثمان')
        .replace(/(اثنت?)ا /g, '$1ي '),
    ];
  });
  return `(${[...new Set(forms)].join('|')})`.replaceAll(' و', ' و·').replace(/ما?ئ/g, '(مائ|مئ)');
}

const arabic: LanguageData = {
  functionWords: `في من إلى الى على عن مع حتى منذ بين عند و ف ب ل ك أو او ثم لكن بل أن ان إن إذا اذا لو كما هو هي هم هن أنا انا نحن أنت
    انت هذا هذه ذلك تلك هؤلاء الذي التي الذين ما ماذا كيف أين متى هل قد لقد كان كانت يكون كل بعض له لها لهم به بها فيه فيها يا`,
  negations: 'لا لم لن ليس غير',
  roles: 'المتحدث متحدث العميل الموظف المذيع',
  sounds: 'موسيقى ضحك تصفيق سعال صمت',
  repeats: true,
  conjunctions: 'و أو',
  // These are written solid with the next word.
  prefixes: 'و ف ب ل ك',
  scriptVariants: {
    folds: [
      [/[\u064b-\u0652\u0670\u06d6-\u06ed]/g, ''],
      [/ٱ/g, 'ا'],
      // A word's first alef is still first after "and", a preposition or the article.
      [/^([وف]?(?:[بك]?ال|لل)?)[أإ]/, '$1ا'],
    ],
  },
  looseVariants: {
    folds: [
      [/ة$/, 'ه'],
      [/ى$/, 'ي'],
      [/[أإآ]/g, 'ا'],
    ],
  },
  numbers: {
    cardinals: createCardinalTemplate,
    ordinals: toOrdinal,
    point: '(فاصلة|فاصل)',
    minus: '(ناقص|سالب)',
    range: 'إلى',
    units: { '%,٪': '# (في |ب)ال(مائة|مئة)', '$,usd': '# (دولار|دولارات|دولارا)', '€,eur': '# يورو' },
  },
};

export default arabic;
