import type { LanguageData } from '../data';

const TONES = ['\u0300', '\u0301', '\u0309', '\u0303', '\u0323'];

/** In a final oa, oe or uy, the tone mark may be on either vowel. */
const TONE_PLACEMENTS = ['oa', 'oe', 'uy'].flatMap(([first, second]) =>
  TONES.map((tone): [RegExp, string] => [
    new RegExp(`(?<![qQ])${first}${(second + tone).normalize()}$`),
    (first + tone).normalize() + second,
  ]),
);

/** After these consonants, a final i is also written y. */
const FINAL_VOWELS = ['', ...TONES].map((tone): [RegExp, string] => [
  new RegExp(`(?<=^(?:[hklmst]|qu))${`y${tone}`.normalize()}$`, 'i'),
  `i${tone}`.normalize(),
]);

const SHORT_TENS = Object.fromEntries(
  ['hai', 'ba', 'bốn', 'năm', 'sáu', 'bảy', 'tám', 'chín'].flatMap((word, index) =>
    Object.entries({ mốt: 1, tư: 4, lăm: 5 }).map(([unit, value]) => [20 + 10 * index + value, `${word} ${unit}`]),
  ),
);

const vietnamese: LanguageData = {
  functionWords: `và hoặc hay nhưng mà thì là của cho với về từ đến tới ở tại trong ngoài trên dưới vào ra bởi vì nên nếu khi
    để như bằng theo các những mỗi mọi cái chiếc này đó kia ấy đây tôi ta chúng mình bạn họ nó ai gì nào đâu đã đang sẽ
    vẫn cũng rất lắm được bị có rằng sự việc ạ à nhé`,
  negations: 'không chưa chẳng chả đừng chớ',
  abbreviations: 'tp ts ths gs bs',
  distinctLetters: 'ăâêôơư',
  sounds: 'nhạc cười ho',
  fillers: 'ờm ừm hm mmm',
  repeats: true,
  conjunctions: 'và hoặc',
  address: {
    '.': 'chấm',
    '@': '(a còng|a móc)',
    '/': '(gạch chéo|xuyệt)',
    '-': 'gạch (ngang|nối)',
    _: 'gạch dưới',
  },
  spellings: `vân vân=v v, thành phố=tp, tiến sĩ=ts, giáo sư=gs, bác sĩ=bs, trước công nguyên=tcn, ok=okay=ô kê,
    sô cô la=socola=sôcôla, ô tô=ôtô=oto, ki lô mét=kilomet=kilômét=kilômet, vắc xin=vaccine=vacxin, virus=vi rút,
    ma rốc=maroc, email=e mail, wifi=wi fi`,
  scriptVariants: { folds: [...TONE_PLACEMENTS, ...FINAL_VOWELS] },
  numbers: {
    spellings: 'nghìn=ngàn, lẻ=linh, tư=bốn, lăm=nhăm, bảy=bẩy, tỷ=tỉ, nhì=hai',
    // "Mươi" and "không trăm" are often left out.
    cardinals: { ...SHORT_TENS, 1e3: '< (nghìn|ngàn) (lẻ|linh|) >', 1e6: '' },
    ordinalPrefixes: 'thứ',
    point: '(phẩy|chấm)',
    minus: '(âm|trừ)',
    range: '(đến|tới)',
    scales: { 3: 'k' },
    units: {
      '%': '# phần trăm',
      '₫,đ,vnd,vnđ': '# đồng',
      '$,us$,usd': '# đô (la|) (|mỹ)',
      '€,eur': '# (euro|ơ rô)',
      '£,gbp': '# bảng (|anh)',
      '¥,jpy': '# yên',
      '°': '# độ',
      '°c,℃,° c': '# độ (c|xê)',
      km: '# (ki·lô·mét|kilomet|kilômet|cây số)',
      m: '# mét',
      cm: '# (xăng·ti·mét|xen·ti·mét|centimet|phân)',
      mm: '# (mi·li·mét|milimet)',
      'km²,km2': '# (ki·lô·mét|kilomet) vuông',
      'm²,m2': '# mét vuông',
      'km h': '# (ki·lô·mét|kilomet|km) (trên|một|mỗi|) giờ',
      kg: '# (ki·lô·gam|kilogram|ký|kí|cân)',
      g: '# (gam|gram)',
      mg: '# mi·li·(gam|gram)',
      l: '# lít',
      ml: '# mi·li·lít',
    },
    symbols: { '+': 'cộng', '=': 'bằng', '×': 'nhân', '<': '(dưới|nhỏ hơn)', '>': '(trên|lớn hơn)' },
    slash: '(tháng|năm|trên)',
    time: '< giờ[ (|^) > (|phút)]',
    gap: 'không',
    fractions: { '1/2': '(một|) nửa', '1/4': 'một phần tư', '/': '< phần #' },
    andHalf: '# rưỡi',
    romanCues: 'kỷ kỉ chương phần thứ',
    ambiguous: 'không một năm ba tư chín',
  },
};

export default vietnamese;
