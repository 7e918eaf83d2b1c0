import { expect, test } from 'vitest';
import { splitGraphemes } from '../../../src/core/normalization/clusters';
import { createOtherLanguageDetector, detectLanguage } from '../../../src/core/languages/detection/detect-language';

test.each([
  ['en', 'Good morning and thank you all for joining the call today.'],
  ['en', 'Revenue grew strongly in every region during a difficult winter quarter.'],
  ['es', 'Buenos días a todos y gracias por acompañarnos en la llamada de hoy.'],
  ['pt', 'Bom dia a todos, comprei um carro novo na semana passada.'],
  ['fr', 'Bonjour à tous et merci de nous avoir rejoints ce matin.'],
  ['de', 'Er kommt um acht Uhr nach Hause und kocht dann das Abendessen.'],
  ['it', 'Buongiorno a tutti e grazie per essere qui con noi oggi.'],
  ['nl', 'Goedemorgen allemaal en bedankt dat jullie er vandaag bij zijn.'],
  ['tr', 'Herkese günaydın, bugün bize katıldığınız için çok teşekkür ederiz.'],
  ['hi', 'आप सभी का स्वागत है और आज हमारे साथ जुड़ने के लिए धन्यवाद'],
  ['te', 'పార్టీ'],
  ['te', 'ఈ రోజు meeting లో మాట్లాడారు'],
  ['ja', '今日は雨です'],
  ['zh', '这是一个篇章的结束，也是新篇章的开始。'],
  ['th', 'สวัสดี'],
])('confidently detects %s in "%s"', async (tag, text) => {
  expect(await detectLanguage(text)).toEqual({ tag, sure: true });
});

test.each([
  ['en', ''],
  ['en', '12 345'],
  ['en', 'stop'],
  ['en', 'um the drum album'],
  ['en', 'fifty eight boxes'],
  ['es', 'tengo veinticinco años'],
  ['pt', 'comprei um carro'],
  ['hi', 'नमस्ते'],
  ['zh', '東京'],
])('only guesses %s for "%s"', async (tag, text) => {
  expect(await detectLanguage(text)).toEqual({ tag, sure: false });
});

test.each([
  ['పార్టీ', 'పా ర్టీ'],
  ['ಕನ್ನಡ', 'ಕ ನ್ನ ಡ'],
  ['क्षत्रिय', 'क्ष त्रि य'],
  ['ఆన్\u200cలైన్', 'ఆ న్\u200c లై న్'],
  ['அம்மா', 'அ ம் மா'],
  ['น้ำดี', 'น้ำ ดี'],
  ['e\u0301a👩‍💻', 'e\u0301 a 👩‍💻'],
])('the clusters of %s', (word, clusters) => {
  expect(splitGraphemes(word).join(' ')).toBe(clusters);
});

const SENTENCES = {
  sw: 'Watu wengi walifika katika mkutano huo kwa sababu walitaka kusikia habari za serikali na mipango yake.',
  cy: "Mae'n braf iawn heddiw ac mae'r plant wedi mynd i'r ysgol gyda eu ffrindiau yn y bore.",
  id: 'Mereka tidak bisa datang karena hujan, dan saya sudah bilang bahwa rapat itu ditunda.',
  ms: 'Kerajaan berkata bahawa rakyat boleh memohon bantuan kerana harga barang telah naik.',
  mr: 'आज हवामान खूप छान आहे आणि मी बाहेर फिरायला जाणार आहे',
  ne: 'नेपाल एक सुन्दर देश हो र यहाँ धेरै हिमालहरू छन् भने नदीहरू पनि छन्',
};

test.each(Object.entries(SENTENCES))('tells %s from its neighbors', async (tag, text) => {
  expect(await detectLanguage(text)).toEqual({ tag, sure: true });
});

test.each([
  ['Shona', 'Vanhu vazhinji vakauya kumusangano nekuti vaida kunzwa nhau dzehurumende itsva nezvirongwa zvayo.'],
  ['Hindi in Latin letters', 'mujhe kal office jaana hai aur meeting ke baad main ghar aa jaunga'],
])('is unsure of %s, which no word list confirms', async (_, text) => {
  expect((await detectLanguage(text)).sure).toBe(false);
});

test.each([
  ['en', SENTENCES.cy, 'cy'],
  ['en', 'Спасибо большое', 'ru'],
  ['hi', 'سب سے نزدیکی سرے پر اس کی موٹائی کم ہے اور یہ ایک بات ہے', 'ur'],
  ['en', 'Okay, bye.', undefined],
  ['en', 'The angle is π over two.', undefined],
  ['te', 'please share the account number with me and the team సార్', undefined],
  ['ja', '東京都知事選挙', undefined],
  ['pt-BR', 'Bom dia a todos, comprei um carro novo na semana passada.', undefined],
])('where %s is expected, "%s" is %s', async (expectedTag, text, tag) => {
  expect((await createOtherLanguageDetector(expectedTag)(text))?.tag).toBe(tag);
});
