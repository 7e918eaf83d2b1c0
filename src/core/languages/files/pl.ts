import type { LanguageData } from '../data';

/** The case endings of masculine and of feminine nouns. */
const MASCULINE = '(|a|u|y|ów|em|om|ami|ach)';
const FEMININE = '(|a|y|ę|ą|ami|ach)';

const polish: LanguageData = {
  functionWords: `w we na z ze do od o u po pod nad przy przed za przez dla między i a ale lub albo czy oraz że żeby aby bo
    ponieważ jeśli jeżeli gdy kiedy jak więc to ten ta te tego tej tym tych tę ja ty on ona ono my wy oni one mnie mi cię
    ci go mu jego jej ją nas nam was wam ich im się sobie siebie mój moja moje twój twoja nasz nasza nasze swój swoje
    który która które którzy których co kto gdzie jest są jestem jesteś być był była było były byli będzie będą by
    już jeszcze tylko też także bardzo tak tu tam`,
  negations: 'nie ani bez nigdy nikt nic nigdzie nikogo niczego nikomu żaden żadna żadne żadnych żadnego żadnej',
  abbreviations: 'dr prof mgr inż ul al np itd itp tzw tzn tj ok r w godz tys mln mld nr św tel',
  distinctLetters: 'ąćęńóśźż',
  roles: 'mówca rozmówca konsultant konsultantka klient klientka prowadzący prowadząca',
  sounds: 'muzyka śmiech oklaski brawa kaszel westchnienie cisza pauza szum niezrozumiałe',
  fillers: 'yy ee ym hm mmm',
  notFillers: 'mm hm',
  repeats: 'bardzo tak nie no to',
  conjunctions: 'i lub oraz albo',
  oneLetterWords: 'a i o u w z',
  address: {
    '.': 'kropka',
    '@': 'małpa',
    '/': '(ukośnik|łamane przez)',
    '-': 'myślnik',
    _: '(podkreślnik|podłoga)',
    pl: 'pe el',
    www: 'wu wu wu',
  },
  spellings: `na przykład=np, i tak dalej=itd, i tym podobne=itp, to znaczy=tzn, to jest=tj, między innymi=m in,
    przed naszą erą=p n e, naszej ery=n e, okej=okay, mail=mejl, email=e mail, wifi=wi fi`,
  shortForms: `dr=doktor|doktora, prof=profesor|profesora, ul=ulica|ulicy|ulicę, r=rok|roku, godz=godzina|godziny|godzinie,
    ok=około|okej, tzw=tak zwany|tak zwana|tak zwane|tak zwanych, św=święty|święta|świętego|świętej`,
  numbers: {
    // CLDR builds the ordinal tens on the stems of the teens.
    spellings: 'dwóch=dwu, dwoma=dwiema, pięt=pięć, szes=sześć, dziewięt=dziewięć',
    ordinalNouns: /^(?:r|w|rok|roku|rokiem|wiek|wieku|wiekiem|klas[aiyę]|piętr(?:o|a|ze)|miejsc[eua])$/,
    point: '(przecinek|kropka)',
    range: '(do|na)',
    scales: { 3: 'tys', 6: 'mln', 9: 'mld' },
    units: {
      '%,proc': `# procent${MASCULINE}`,
      'zł,pln': '# złot(y|e|ych|ego|ymi)',
      '$,us$,usd': `# dolar${MASCULINE}`,
      '€,eur': '# euro',
      '£,gbp': `# funt${MASCULINE}`,
      '#,nr,№': 'numer #',
      '°': '# (stopień|stopni(|e|a|ach))',
      '°c,℃,° c': '# (stopień|stopni(|e|a|ach)) (celsjusza|)',
      km: `# kilometr${MASCULINE}`,
      m: `# metr${MASCULINE}`,
      cm: `# centymetr${MASCULINE}`,
      mm: `# milimetr${MASCULINE}`,
      'km²,km2': `# kilometr${MASCULINE} kwadratow(y|e|ych)`,
      'm²,m2': `# metr${MASCULINE} kwadratow(y|e|ych)`,
      'km h': `# kilometr${MASCULINE} na godzinę`,
      kg: `# kilo(gram${MASCULINE}|)`,
      g: `# gram${MASCULINE}`,
      mg: `# miligram${MASCULINE}`,
      l: `# litr${MASCULINE}`,
      ml: `# mililitr${MASCULINE}`,
      h: `# godzin${FEMININE}`,
      min: `# minut${FEMININE}`,
      gb: `# gigabajt${MASCULINE}`,
      Gb: `# gigabit${MASCULINE}`,
      mb: `# megabajt${MASCULINE}`,
      Mb: `# megabit${MASCULINE}`,
    },
    cents: { zł: '(grosz(|e|y)|gr)', $: `cent${MASCULINE}`, '€': `cent${MASCULINE}` },
    centsLink: '(|i)',
    symbols: {
      '+': 'plus',
      '=': 'równa się',
      '×': '(razy|na)',
      '<': '(mniej niż|poniżej)',
      '>': '(więcej niż|powyżej)',
    },
    time: '< {(|zero zero)}[(|^) >]',
    hasOrdinalHours: true,
    gap: 'zero',
    fractions: { '1/2': '(pół|połowa)', '/': '< >' },
    andHalf: '# i pół',
    irregular: { '1.5': '(półtora|półtorej)' },
    months: 'stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia',
    romanCues: 'wiek wieku wieków w rozdział część tom faza wojna wojny stopnia typu',
    ambiguous: 'jeden jedna jedno jednego jednej jednym',
  },
};

export default polish;
