import type { LanguageData } from '../data';

const thai: LanguageData = {
  negations: 'ไม่ อย่า ห้าม มิได้ มิใช่',
  notNegations: 'อย่าง, หย่า',
  sounds: 'เพลง ดนตรี หัวเราะ เสียงหัวเราะ เสียงปรบมือ ปรบมือ',
  roles: 'ผู้พูด ลูกค้า พนักงาน',
  // A tone mark typed before its vowel looks the same as one typed after it.
  scriptVariants: {
    folds: [
      [/([\u0e48-\u0e4c])([\u0e31\u0e34-\u0e39])/g, '$2$1'],
      [/(\p{M})\1+/gu, '$1'],
    ],
    words: 'แ=เเ',
  },
  numbers: {
    spellings: 'หนึ่ง=เอ็ด, เอ็ด=หนึ่ง',
    // A leading "one" is often left out.
    cardinals: Object.fromEntries(
      ['ร้อย', 'พัน', 'หมื่น', 'แสน', 'ล้าน'].flatMap((word, index) => [
        [100 * 10 ** index, `${word}[>]`],
        [200 * 10 ** index, ''],
      ]),
    ),
    point: 'จุด',
    minus: 'ลบ',
    range: 'ถึง',
    units: {
      '%': '(#เปอร์เซ็นต์|ร้อยละ#)',
      '฿,thb': '#บาท',
      '$,usd': '#ดอลลาร์',
      '€,eur': '#ยูโร',
      '°': '#องศา',
      '°c,℃': '#องศา(เซลเซียส|)',
      'km,กม': '#กิโลเมตร',
      m: '#เมตร',
      'cm,ซม': '#เซนติเมตร',
      'mm,มม': '#มิลลิเมตร',
      'kg,กก': '#กิโลกรัม',
      'mg,มก': '#มิลลิกรัม',
      ghz: '#กิกะ(เฮิรตซ์|เฮิร์ตซ์)',
    },
    symbols: { '+': 'บวก' },
    time: '<(นาฬิกา|)[>(นาที|)]',
  },
};

export default thai;
