import britishSpellings from 'american-british-english-translator/data/british_spellings.json';
import type { LanguageData, NumberRules } from '../data';
import { createTensRules, splitWordList } from '../lists';

/** The library's pairs that merge two words, or that do not sound alike. */
const UNSAFE_PAIRS = new Set(
  splitWordList(`aeroplane aeroplanes aluminium cheque cheques draught draughts fillet fillets filleted filleting flautist
    flautists groyne groynes philtre philtres storey storeys tonne tonnes tyre tyres tranquilly kerb kerbs`),
);
const BRITISH = Object.entries(britishSpellings).flatMap(([british, american]) =>
  UNSAFE_PAIRS.has(british) ? [] : `${american}=${british}`,
);

const expandEntries = (words: string, formatEntry: (word: string) => string): string =>
  splitWordList(words).map(formatEntry).join(',');
const PRONOUNS = 'i you he she it we they that there who what';
const QUESTIONS = 'where when why how';
const INDEFINITES = 'everyone everybody everything someone somebody something nobody nothing';

const CONTRACTIONS = [
  expandEntries(
    'do does did is are was were has have had could should would must need might dare ought',
    (verb) => `${verb}n't=${verb} not`,
  ),
  // After a noun, 's may be a possessive, so only pronouns and their like are listed.
  expandEntries(
    `he she it that there here who what ${QUESTIONS} ${INDEFINITES}`,
    (word) => `${word}'s=${word} is|${word} has`,
  ),
  expandEntries(`you we they who what there ${QUESTIONS} these those`, (word) => `${word}'re=${word} are`),
  expandEntries(`${PRONOUNS} ${QUESTIONS} could should would might must may`, (word) => `${word}'ve=${word} have`),
  expandEntries(
    `${PRONOUNS} ${QUESTIONS} ${INDEFINITES} this these those`,
    (word) => `${word}'ll=${word} will|${word} shall`,
  ),
  expandEntries(PRONOUNS, (word) => `${word}'d=${word} would|${word} had`),
  expandEntries(`${QUESTIONS} what who`, (word) => `${word}'d=${word} did|${word} would`),
  expandEntries('could should would', (verb) => `${verb}a=${verb} have,${verb}n't've=${verb} not have`),
  `'m=am, 're=are, 've=have, 'll=will, i'm=i am, won't=will not, can't=can not, cannot=can not, shan't=shall not,
  let's=let us, y'all=you all, gonna=going to, wanna=want to|want a, gotta=got to|got a, kinda=kind of, sorta=sort of,
  outta=out of, lotta=lot of, hafta=have to, oughta=ought to, lemme=let me, gimme=give me, c'mon=come on,
  dunno=don't know|do not know, n't=not, cuz=because|cause, coz=because|cause, cos=because|cause, 'cause=because,
  'em=them, 'bout=about, 'til=until, 'kay=okay`,
].join(',');

/** The forms of a scale word that CLDR lacks: with "a" or nothing for one, and with "and" before the remainder. */
function createScaleRules(value: number, word: string): NumberRules {
  const article = value < 1e6 ? '(a|)' : 'a';
  return {
    [value]: `{${article} ${word}}[(${article} ${word} (|and)|one ${word} and) >]`,
    [2 * value]: `< ${word} and >`,
  };
}

const english: LanguageData = {
  functionWords: `a an the this that these those some any each every either both all such another other i me my mine
    myself you your yours yourself yourselves he him his himself she her hers herself it its itself we us our ours
    ourselves they them their theirs themselves who whom whose which what where when why how there here am is are was
    were be been being have has had having do does did will would shall should can could may might must of in on at by
    for with about against between among into onto through during before after above below to from up down out off over
    under upon within across along around toward towards per via and or but so yet if because as than then though
    although while whether until since also just very too i'm i've i'll i'd you're you've you'll you'd he's he'll he'd
    she's she'll she'd it's it'll it'd we're we've we'll we'd they're they've they'll they'd that's that'll there's
    here's who's what's let's`,
  negations: 'no not nor never none neither nothing nobody nowhere without nope cannot',
  negativeForms: /n't(?:'ve)?$|^(?:do|does|did|is|are|was|were|has|have|had|could|should|would)nt$|^dunno$/,
  gradeCue: /\b(?:an?|type|group|grade|rated) \w+$|\b(?:is|am|i'm) (?:o|ab)$/i,
  abbreviations: `mr mrs ms dr prof sr jr st mt vs etc inc corp ltd co dept approx fig vol ave blvd jan feb apr aug sept
    oct nov dec e.g i.e a.m p.m u.s u.k rs`,
  clitics: 's re ve ll d m t',
  fillers: 'uh um uhm er erm ah eh hm mmm',
  notFillers: 'uh huh, uh hum, um hum, um hmm, mm hmm, mm hm, mmm hmm, uh oh, err',
  spokenFiller: /^\W*eh\?/,
  repeats: 'had that very bye so no ha really far many long',
  conjunctions: 'and or to',
  oneLetterWords: 'a i',
  letterAcronyms: 'ai aa aaa ii iii',
  address: {},
  spellings: `${BRITISH.join(',')}, okay=ok=o k, all right=alright, mister=mr, missus=mrs, professor=prof, junior=jr,
    senior=sr, versus=vs, et cetera=etc=etcetera, adviser=advisor, advisers=advisors, email=e mail, emails=e mails,
    percent=per cent, till=til, goodbye=good bye, uh huh=uhhuh=uh hum, 
    mm hmm=mhm=mhmm=mmhm=mmhmm=mm hm=m hm=m hmm=mmm hmm=um hum=um hmm,
    yep=yup,
    acknowledgment=acknowledgement, acknowledgments=acknowledgements, judgments=judgements, canceled=cancelled,
    focused=focussed, focusing=focussing, benefited=benefitted, benefiting=benefitting, targeted=targetted,
    mum=mom, mums=moms, mum's=mom's,
    doughnut=donut, doughnuts=donuts, whiskey=whisky, barbecue=barbeque, naive=naïve, cafe=café, fiance=fiancé,
    cliche=cliché, facade=façade, decor=décor, vis a vis=vis à vis, usable=useable, sizable=sizeable,
    scalable=scaleable, lineup=line up, wifi=wi fi, ambience=ambiance, inquiry=enquiry, inquiries=enquiries,
    inquire=enquire, practice=practise, practiced=practised, practicing=practising, jewelry=jewellery`,
  spellingFolds: [
    [/(?<=[aeiou]h)h+$/, ''],
    // The list has only the common prefixes of these.
    [/(?<=.(?:met|lit|fib))re(?=s?$)/, 'er'],
  ],
  markFolds: [[/(?<=..in)'$/, 'g']],
  titles: 'doctor saint',
  shortForms: `st=street|saint, dr=doctor|drive, mt=mount, ave=avenue, blvd=boulevard, rd=road, ltd=limited,
    dept=department, approx=approximately, govt=government, sgt=sergeant, capt=captain, lt=lieutenant, ms=miz`,
  contractions: CONTRACTIONS,
  compounds: `online offline onsite offsite onshore offshore onboard onboarding ongoing inline inservice upside downside
    uptick downturn underway overhead outflow outflows aftermarket standby knowhow wellbeing today within awhile throughout
    nonetheless nevertheless notwithstanding whatsoever itself myself yourself himself herself ourselves themselves
    everything something anything somewhere anywhere everywhere anymore anytime anybody everybody somebody login`,
  notCompounds: 'resign resigned resigning recover recovered recreation reform reformed resent repress reserve release',
  standaloneWords: /^now$/,
  // Carry out and over supply; but "over time" and "over all" have other meanings.
  particleCompound: /^(?!with|through)\S{3,} (?:out|up|down|off|over)$|^(?:over|under|out|up|down) \S{5,}$/,
  numbers: {
    cardinals: {
      ...createScaleRules(100, 'hundred'),
      ...createScaleRules(1e3, 'thousand'),
      ...createScaleRules(1e6, 'million'),
      ...createScaleRules(1e9, 'billion'),
      ...createScaleRules(1e12, 'trillion'),
    },
    ordinals: {
      100: '(one|a|) {hundredth}[hundred (|and) >]',
      200: '< hundred and >',
      1e3: '(one|a|) {thousandth}[thousand (|and) >]',
      2e3: '< thousand and >',
      1e6: '(a|) millionth',
      2e6: '',
    },
    ordinalSuffixes: { st: '', nd: '', rd: '', th: '' },
    hundreds: { from: 100, rule: '< {hundred}[(^|hundred (|and)) >]' },
    gap: '(oh|o|zero)',
    zero: '(zero|oh|o|nought)',
    repeats: ['double', 'triple'],
    point: '(point|dot)',
    minus: '(minus|negative)',
    per: '(per|a|an)',
    range: '(to|through|dash)',
    slash: '(over|out of)',
    height: '< (foot|feet|ft|) > (|inches|inch)',
    scales: {
      3: 'thousand k',
      5: 'lakh lakhs',
      6: 'million m mm mn',
      7: 'crore crores cr',
      9: 'billion b bn',
      12: 'trillion tn',
    },
    units: {
      '%': '# (percent|per cent)',
      $: '# (dollars|dollar|pesos)',
      'us$,usd': '# (|us|u s) (dollars|dollar)',
      'c$,cad': '# (|canadian) (dollars|dollar)',
      'a$,aud': '# (|australian) (dollars|dollar)',
      '€,eur': '# (euros|euro)',
      '£,gbp': '# (pounds|pound) (|sterling)',
      '¥,jpy': '# (yen|yuan)',
      '₹,rs,inr': '# (rupees|rupee)',
      'r$,brl': '# (reais|real)',
      '¢': '# (cents|cent)',
      p: '# (pence|penny)',
      '#,no.,№': 'number #',
      '°': '# (degrees|degree)',
      '°c,℃,° c': '# (degrees|degree) (celsius|centigrade|c)',
      '°f,℉,° f': '# (degrees|degree) (fahrenheit|f)',
      x: '# (times|x|by)',
      km: '# kilo(meter|metre)(s|)',
      m: '# (meter|metre)(s|)',
      cm: '# centi(meter|metre)(s|)',
      mm: '# milli(meter|metre)(s|)',
      'km²,km2': '# square kilo(meter|metre)(s|)',
      'm²,m2': '# square (meter|metre)(s|)',
      mi: '# mile(s|)',
      ft: '# (feet|foot)',
      'sq ft': '# square (feet|foot)',
      'km h,kph': '# kilo(meter|metre)(s|) (per|an) hour',
      mph: '# mile(s|) (per|an) hour',
      'kg,kgs': '# kilo(gram|)(s|)',
      g: '# gram(s|)',
      'mg,mgs': '# milligram(s|)',
      'mcg,µg,μg,ug': '# microgram(s|)',
      iu: '# international unit(s|)',
      mmol: '# millimole(s|)',
      'mmhg,mm hg': '# milli(meter|metre)(s|) of mercury',
      bpm: '# beats (per|a) minute',
      kcal: '# kilocalorie(s|)',
      tsp: '# teaspoon(s|)',
      tbsp: '# tablespoon(s|)',
      'lb,lbs': '# pound(s|)',
      oz: '# ounce(s|)',
      l: '# (liter|litre)(s|)',
      'ml,mls': '# (milli(liter|litre)|mil)(s|)',
      'sec,secs': '# second(s|)',
      ms: '# millisecond(s|)',
      'min,mins': '# minute(s|)',
      'hr,hrs,h': '# hour(s|)',
      'wk,wks': '# week(s|)',
      'yr,yrs': '# year(s|)',
      kb: '# kilobyte(s|)',
      Kb: '# kilobit(s|)',
      mb: '# megabyte(s|)',
      Mb: '# megabit(s|)',
      gb: '# gigabyte(s|)',
      Gb: '# gigabit(s|)',
      tb: '# terabyte(s|)',
      kw: '# kilowatt(s|)',
      mW: '# milliwatt(s|)',
      mw: '# megawatt(s|)',
      w: '# watt(s|)',
      v: '# volt(s|)',
      ah: '# amp(ere|) hour(s|)',
      mah: '# milliamp(ere|) hour(s|)',
      mwh: '# megawatt hour(s|)',
      gw: '# gigawatt(s|)',
      kwh: '# kilowatt hour(s|)',
      hz: '# hertz',
      khz: '# kilohertz',
      mhz: '# megahertz',
      ghz: '# gigahertz',
      'bp,bps': '# basis point(s|)',
    },
    cents: {
      $: '(cents|cent)',
      us$: '(cents|cent)',
      '€': '(cents|cent)',
      '£': '(pence|penny|p)',
      '₹': '(paise|paisa)',
    },
    centsLink: '(and|)',
    article: 'a',
    symbols: {
      '+': '(plus|positive)',
      '=': '(equals|equal)',
      '×': '(times|by)',
      '*': '(star|asterisk|times)',
      '#': '(pound|hash|number)',
      '@': 'at',
      '±': 'plus (or|) minus',
      '§': 'section',
      '<': 'less than',
      '>': '(greater|more) than',
      '≤': 'less than or equal to',
      '≥': 'greater than or equal to',
    },
    time: "< {(|o'clock|hundred)}[^ >]",
    clockWords: "o'clock",
    fractions: {
      '1/2': '(a|one|) half',
      '1/3': 'a third',
      '1/4': '(a|one) quarter',
      '3/4': 'three quarters',
      '/': '< >(s|)',
    },
    andHalf: '# and a half',
    andFraction: '# and >',
    decades: {
      0: 'hundreds',
      10: 'tens',
      ...createTensRules('twent thirt fort fift sixt sevent eight ninet', (stem) => `${stem}ies`),
    },
    months: 'january february march april may june july august september october november december',
    monthAbbreviations: 'jan feb mar apr jun jul aug sep sept oct nov dec',
    romanCues:
      'phase phases chapter part volume book act war type stage grade class tier level title section article series bowl basel',
    regnalArticle: '(|the)',
    ambiguous: 'one second',
  },
};

export default english;
