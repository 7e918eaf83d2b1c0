import type { LanguageData } from '../data';
import { createNumberRules } from '../lists';

const chinese: LanguageData = {
  functionWords:
    '的 地 得 了 着 过 是 在 和 与 及 或 而 但 也 都 就 把 被 对 从 向 于 为 以 之 其 这 那 个 我 你 他 她 它 们 吗 呢 吧 啊',
  roles: '说话人 发言人 讲者 說話人 客服 客户 主持人 坐席',
  sounds: '笑 笑声 笑聲 掌声 掌聲 音乐 音樂 咳嗽 叹气 沉默 噪音 听不清',
  fillers: '呃',
  notFillers: '呃逆, 打呃',
  address: { '.': '(点|點)', '@': '艾特', '/': '斜杠', '-': '(横杠|杠)', _: '下划线', ':': '冒号', www: '三w' },
  looseVariants: { load: async () => (await import('opencc-js/t2cn')).Converter({ from: 't', to: 'cn' }) },
  numbers: {
    cardinals: {
      ...createNumberRules('(零|〇) 一 (二|两|兩) 三 四 五 六 七 八 九'),
      10: '(|一)十[>]',
      20: '<十[>]',
      100: '<百[^>]',
      1e3: '<千[^>]',
      1e4: '<(万|萬)[^>]',
      1e8: '<(亿|億)[^>]',
    },
    gap: '(零|〇)',
    digits: { 1: '(一|幺)', 2: '二' },
    placeDigits: '〇一二三四五六七八九零',
    point: '(点|點)',
    minus: '(负|負|零下)',
    range: '(到|至|比)',
    scales: { 3: '千', 4: '万 萬', 8: '亿 億' },
    units: {
      '%': '百分之#',
      '‰': '千分之#',
      '¥,cny,rmb': '#(元|块|日元)',
      '$,us$,usd': '#(美元|美金)',
      '€,eur': '#(欧元|歐元)',
      '£,gbp': '#(英镑|英鎊)',
      '°': '#度',
      '°c,℃': '(#(摄氏度|度)|摄氏#度)',
      '°f,℉': '(#华氏度|华氏#度)',
      km: '#(公里|千米)',
      m: '#米',
      cm: '#(厘米|公分)',
      mm: '#毫米',
      'km²,km2': '#平方(公里|千米)',
      'm²,m2': '#平方米',
      'km h': '#(公里|千米)每小时',
      kg: '#(公斤|千克)',
      g: '#克',
      ml: '#毫升',
    },
    symbols: { '+': '加', '=': '等于', '×': '乘(|以)' },
    time: '<(点|點|时){(|整)}[(^|)>(分|)]',
    fractions: { '/': '#分之<' },
    andFraction: '#又>',
    idioms:
      /一起|一般|一样|一直|一定|一切|一些|一旦|一致|唯一|统一|万一|千万(?=[不别要])|四川|百姓|百货|(?<![一二三四五六七八九])十分(?![钟鐘之]|$)/g,
  },
};

export default chinese;
