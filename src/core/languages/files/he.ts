import type { LanguageData } from '../data';

const hebrew: LanguageData = {
  functionWords: `את של על אל עם מן בין עד לפני אחרי או אבל כי אם אשר כמו גם רק כל זה זאת זו אלה אני אתה הוא היא אנחנו אתם הם הן
    לי לך לו לה לנו להם מה מי איך איפה מתי למה יש היה היתה הייתה היו`,
  negations: 'לא אין אינו אינה אינם איני בלי ללא',
  negativeForms: /^(?:ו|ש|כש|וש)(?:לא|אין)$/,
  repeats: true,
  prefixes: 'ו ה ב ל מ ש כ',
  // Vowel points and cantillation marks, but not the maqaf, which is a hyphen.
  scriptVariants: { folds: [[/[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]/g, '']] },
  numbers: {
    spellings: 'שתיים=שתים, שניים=שנים',
    range: 'עד',
    units: { '%': '# אחוז(|ים)', '₪,ils': '# שקל(|ים)', '$,usd': '# דולר(|ים)', '€,eur': '# (אירו|יורו)' },
    andHalf: '# וחצי',
    ambiguous: 'אחד אחת שנים שני',
  },
};

export default hebrew;
