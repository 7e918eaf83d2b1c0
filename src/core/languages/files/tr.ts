import type { LanguageData } from '../data';

const turkish: LanguageData = {
  functionWords: `bir bu şu o ben sen biz siz onlar bana sana ona beni seni onu benim senin onun bizim sizin ve veya ya ile ama
    fakat ancak çünkü ki de da mi mı mu mü için gibi kadar göre diye ise her bazı çok daha en ne kim hangi nasıl neden`,
  negations: 'hayır hiç asla hiçbir',
  negativeForms:
    /^(?:değil|yok(?:$|tu|sa.))|..m(?:[ıiuü]yor|[ae](?:d[ıi]|m[ıi]ş|y[ae]c[ae][kğ]|y[ıi]n$|z(?!em)|s[ıi]n$))/,
  abbreviations: 'dr prof doç av sn vb vs bkz cad sok no',
  lowerCaseFolds: [
    [/I\u0307/g, 'i'],
    [/I/g, 'ı'],
  ],
  // Turkish has no q, w or x, never mixes ı with e, and allows few clusters and few consonants after a first ı.
  foreignWord: /[qwxe]|[aıou]{2}|^[^aıioöuü]{2}|[^aıioöuü]{3}|^ı(?![sşrlzhkğmptc])|^ıt$|^ıp[ah]|ft$/,
  dropsApostrophes: true,
  distinctLetters: 'çğöşü',
  roles: 'konuşmacı müşteri temsilci operatör sunucu',
  sounds: 'müzik alkış alkışlar kahkaha gülüşmeler gülüyor öksürük sessizlik anlaşılmıyor',
  fillers: 'ıı ıh ee ımm hmm mmm',
  notFillers: 'ı ıh, ıh ıh',
  repeats: true,
  conjunctions: 've veya',
  oneLetterWords: 'o',
  address: { '.': 'nokta', '@': 'et', '/': '(bölü|eğik çizgi|slaş)', '-': 'tire', _: 'alt (tire|çizgi)' },
  spellings: `doktor=dr, profesör=prof, doçent=doç, avukat=av, sayın=sn, vesaire=vs, ve benzeri=vb, okey=ok=okay,
    eposta=e posta, milattan önce=m ö=mö, milattan sonra=m s`,
  // The circumflex is optional in these stems. In others it tells two words apart: kâr, kar.
  spellingFolds: [[/(?<=^(?:k|hik|dükk|imk|mek|rüzg|ş[ei]k|zek|l|pl|r[ei]kl))â(?!r)|(?<=rüzg)â/, 'a']],
  numbers: {
    spellings: 'dört=dörd',
    ordinalSuffixes: { '.': '' },
    point: '(virgül|nokta)',
    minus: 'eksi',
    range: '(ila|ile)',
    scales: { 3: 'bin', 6: 'milyon', 9: 'milyar' },
    units: {
      '%': 'yüzde #',
      '₺,tl': '# (|türk) (lira|lirası)',
      '$,usd': '# dolar',
      '€,eur': '# (avro|euro)',
      '£,gbp': '# sterlin',
      '°': '# derece',
      '°c,℃,° c': '# (|santigrat) derece',
      km: '# kilometre',
      m: '# metre',
      cm: '# santim(etre|)',
      mm: '# milimetre',
      'km²,km2': '# kilometre·kare',
      'm²,m2': '# metre·kare',
      kg: '# kilo(gram|)',
      'g,gr': '# gram',
      mg: '# miligram',
      'l,lt': '# litre',
      ml: '# mililitre',
      dk: '# dakika',
    },
    symbols: { '+': 'artı', '=': 'eşittir', '×': 'çarpı' },
    cents: { '₺': 'kuruş' },
    time: '<[ ^ >]',
    gap: 'sıfır',
    clockCues: 'saat',
    fractions: { '1/2': 'yarım', '1/4': 'çeyrek', '/': '(< bölü #|#·(de|da|te|ta) <)' },
    andHalf: '# buçuk',
    ambiguous: 'yüz bin kırk altı yedi',
  },
};

export default turkish;
