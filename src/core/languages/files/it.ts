import type { LanguageData, NumberRules } from '../data';
import { createNumberRules, createTensRules } from '../lists';

const TENS = 'venti trenta quaranta cinquanta sessanta settanta ottanta novanta';

const italian: LanguageData = {
  functionWords: `il lo la i gli le l un uno una di a ad da in con su per tra fra del dello della dei degli delle dell al allo alla
    ai agli alle all dal dallo dalla dai dagli dalle dall nel nello nella nei negli nelle nell sul sullo sulla sui sugli sulle sull
    e ed o ma però che perché se come quando dove mentre io tu lui lei noi voi loro mi ti si ci vi ne me te sé c d m s t v mio mia
    miei mie tuo tua suo sua suoi sue nostro nostra vostro vostra questo questa questi queste quest quello quella quelli quelle
    quel quell chi cui quale quali è sono siamo siete era erano fu essere stato stata sia ho hai ha abbiamo avete hanno aveva avere
    molto anche già così ogni altro altra altri altre tutto tutta tutti tutte`,
  negations: 'non no né mai senza',
  abbreviations: 'sig sigg dott dr prof ing avv on ecc etc pag art tel es',
  elisions: { fixed: '\\bo(?=.clock)' },
  roles:
    'parlante oratore relatore agente cliente operatore operatrice intervistatore intervistatrice intervistato intervistata moderatore',
  sounds: 'musica risate risata ride applausi tosse sospiro silenzio pausa rumore incomprensibile inudibile',
  fillers: 'ehm ehmm uhm uhmm em mm mmm mh mhm hm hmm',
  notFillers: 'mh mh, mm hm',
  repeats: 'molto piano no sì così via quasi man subito',
  conjunctions: 'e o ed',
  oneLetterWords: 'a e i o è c d l m s t v',
  address: {
    '.': 'punto',
    '@': 'chiocciola',
    '/': 'barra',
    '-': 'trattino',
    _: 'trattino basso',
    ':': 'due punti',
    www: '(vu vu vu|tripla (w|vu))',
  },
  spellings: `signora=sig ra, signorina=sig na, dottoressa=dott ssa, professoressa=prof ssa, avvocato=avv, onorevole=on,
    eccetera=ecc=etc, pagina=pag, okay=ok, email=e mail, wifi=wi fi, weekend=week end, online=on line, versus=vs,
    perché=perchè, poiché=poichè, affinché=affinchè, finché=finchè, benché=benchè, nonché=nonchè, purché=purchè,
    né=nè, sé=sè, cioè=cioé, caffè=caffé, po=pò, obiettivo=obbiettivo, obiettivi=obbiettivi, familiare=famigliare,
    familiari=famigliari, province=provincie, ciliegie=ciliege, valigie=valige, se stesso=sé stesso, se stessa=sé stessa,
    se stessi=sé stessi, qual è=qualè`,
  shortForms: `sig=signor|signore, dott=dottor|dottore, dr=dottor|dottore, prof=professor|professore|professoressa,
    ing=ingegner|ingegnere, a c=avanti cristo, d c=dopo cristo`,
  compounds: 'perlopiù perlomeno tuttora buonasera buongiorno innanzitutto dopotutto',
  numbers: {
    cardinals: {
      ...createNumberRules(`zero (uno|un|una) due (tre|tré) quattro cinque sei sette otto nove dieci undici dodici tredici quattordici
        quindici sedici diciassette diciotto diciannove`),
      ...createTensRules(TENS, (word) => `${word}[>]`),
      ...createNumberRules(TENS, 21, 10, (word) => `(${word.slice(0, -1)}|${word})(uno|un|una)`),
      ...createNumberRules(TENS, 23, 10, (word) => `${word}(tré|tre|trè)`),
      ...createNumberRules(TENS, 28, 10, (word) => `(${word.slice(0, -1)}|${word})otto`),
      100: 'cent{o}[(o|)>]',
      200: '<·cent{o}[(o|)>]',
      1e3: 'mille[(|e)>]',
      2e3: '<·mila[(|e)>]',
      1e6: 'un milione[ (|e) >]',
      2e6: '< milioni[ (|e) >]',
      1e9: 'un miliardo[ (|e) >]',
      2e9: '< miliardi[ (|e) >]',
    },
    ordinals: {
      ...createNumberRules('prim second terz quart quint sest settim ottav non decim', 1, 1, (stem) => `${stem}~`),
      ...createNumberRules(
        'undic dodic tredic quattordic quindic sedic diciassett diciott diciannov',
        11,
        1,
        (stem) => `${stem}esim~`,
      ),
      ...createOrdinalsFromTwenty(),
      100: 'cent{esim~}[o·>]',
      200: '<·cent{esim~}[o·>]',
      1e3: 'millesim~',
    },
    ordinalSuffixes: { º: 'o', '°': '(o|a)', o: 'o', ª: 'a', a: 'a', esimo: 'o', esima: 'a', esimi: 'i', esime: 'e' },
    repeats: ['doppio', 'triplo'],
    point: '(virgola|punto)',
    minus: 'meno',
    range: '(a|al|e)',
    scales: { 3: 'mila k', 6: 'milioni milione mln', 9: 'miliardi miliardo mld' },
    units: {
      '%': '# per cento',
      '€,eur,euro': '# (|di) euro',
      $: '# (|di) (dollari|dollaro)',
      'us$,usd': '# (|di) (dollari|dollaro) (|americani|statunitensi)',
      '£,gbp': '# (|di) (sterline|sterlina)',
      '¥,jpy': '# (|di) yen',
      chf: '# (|di) (franchi|franco) (|svizzeri)',
      '¢': '# (centesimi|centesimo)',
      '#,nº,n.,№': 'numero #',
      '°': '# (gradi|grado)',
      '°c,℃,° c': '# (gradi|grado) (centigradi|celsius)',
      '°f,℉,° f': '# (gradi|grado) fahrenheit',
      x: '# per',
      km: '# (|di) chilometr(i|o)',
      m: '# metr(i|o)',
      cm: '# centimetr(i|o)',
      mm: '# millimetr(i|o)',
      'km²,km2,kmq': '# (|di) chilometr(i|o) quadr(ati|ato|i|o)',
      'm²,m2,mq': '# metr(i|o) quadr(ati|ato|i|o)',
      'km h': '# chilometr(i|o) (orari|all ora|l ora)',
      mph: '# miglia (orarie|all ora)',
      kg: '# (chil(i|o)|chilogramm(i|o))',
      g: '# gramm(i|o)',
      mg: '# milligramm(i|o)',
      l: '# litr(i|o)',
      ml: '# millilitr(i|o)',
      h: '# or(e|a)',
      min: '# minut(i|o)',
      gb: '# giga(byte|)',
      mb: '# mega(byte|)',
      ghz: '# gigahertz',
    },
    cents: { '€': '(centesimi|centesimo)', $: '(centesimi|centesimo)' },
    centsLink: '(e|)',
    symbols: { '+': 'più', '=': 'uguale (|a)', '×': 'per', '*': 'asterisco', '#': 'cancelletto', '@': 'chiocciola' },
    time: '<[ (e|) (|^) >]',
    gap: 'zero',
    fractions: { '1/2': '(un|) (mezzo|mezza)', '/': '< >' },
    andHalf: '# e (mezzo|mezza)',
    andFraction: '# e >',
    months: 'gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre',
    romanCues: 'secolo secoli fase capitolo parte tomo volume atto tipo grado titolo guerra',
    ambiguous: 'sei venti secondo seconda prima',
  },
};

/** Each drops its last vowel before -esimo, except those in three and six. */
function createOrdinalsFromTwenty(): NumberRules {
  const units = ['', 'un', 'du', 'tre', 'quattr', 'cinqu', 'sei', 'sett', 'ott', 'nov'];
  const stems = TENS.split(' ').flatMap((ten) =>
    units.map((unit) => (/^[uo]|^$/.test(unit) ? ten.slice(0, -1) : ten) + unit),
  );
  return createNumberRules(stems.join(' '), 20, 1, (stem) => `${stem}esim~`);
}

export default italian;
