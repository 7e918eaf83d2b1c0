import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSortedTable, findValues } from '../../../src/core/languages/sorted-table';
import { compareTestTexts, extendBasicRules, findFailingPairs, getTestNormalizer } from './support';

const RULES = extendBasicRules('transliteration');

/** Puts each `english=native` pair in a sentence, since a whole answer in Latin letters is an error. */
function createPairTable(tag: string, word: string, sign: string, pairs: string) {
  const lines = pairs
    .matchAll(/(\S+)=(\S+)/g)
    .map(([, english, native]) => `${word} ${english} ${sign} ${word} ${native}`);
  return [`# ${tag}`, ...lines].join('\n');
}

test.each([
  [
    'hi',
    'यह',
    `software=सॉफ़्टवेयर company=कंपनी police=पुलिस juice=जूस kilometer=किलोमीटर europe=यूरोप sections=सेक्शन्स
    ATM=एटीएम GMT=जीएमटी oil=ऑयल new=न्यू mobile=मोबाइल setup=सेटअप screenplay=स्क्रीनप्ले bus=बस germline=जर्मलाइन`,
  ],
  ['mr', 'ही', 'bank=बँक video=व्हिडिओ app=ॲप doctor=डॉक्टर'],
  ['bn', 'এই', 'computer=কম্পিউটার bus=বাস bank=ব্যাংক video=ভিডিও website=ওয়েবসাইট account=অ্যাকাউন্ট news=নিউজ'],
  ['te', 'మా', 'party=పార్టీ office=ఆఫీసు bus=బస్సు bank=బ్యాంకు time=టైం business=బిజినెస్ app=యాప్ MLA=ఎమ్మెల్యే'],
  ['kn', 'ಈ', 'computer=ಕಂಪ್ಯೂಟರ್ college=ಕಾಲೇಜು police=ಪೊಲೀಸ್'],
  ['ta', 'இந்த', 'ticket=டிக்கெட் office=ஆஃபீஸ் phone=போன் cricket=கிரிக்கெட் news=நியூஸ் cycle=சைக்கிள்'],
  ['ml', 'ഈ', 'computer=കമ്പ്യൂട്ടർ ticket=ടിക്കറ്റ് doctor=ഡോക്ടർ account=അക്കൗണ്ട് london=ലണ്ടൻ meeting=മീറ്റിങ്'],
])('an English word matches its spelling in %s', async (tag, word, pairs) => {
  expect(await findFailingPairs(createPairTable(tag, word, '=', pairs), RULES)).toEqual([]);
});

test.each([
  ['another consonant', 'hi', 'block=ब्लॉग steel=डील cart=कार्ड rise=राइस king=किन coffee=कॉपी teen=तीन car=कार्ड'],
  ['another vowel', 'hi', 'ball=बिल form=फ़र्म ship=शीप sheep=शिप not=नोट bad=बेड core=कार batter=बटर agenda=एजेंडे'],
  ['another syllable count', 'hi', 'sport=सपोर्ट support=स्पोर्ट data=डेट city=सिट'],
  ['a native word', 'hi', 'come=कम per=पर key=की such=सच main=में hum=हम'],
  ['other sounds', 'te', 'part=పార్టీ party=పార్ట్ cricket=టికెట్ taste=టెస్ట్ boss=బస్ pork=పార్క్ mood=మూడు money=మన'],
  ['other sounds', 'ta', 'cricket=டிக்கெட் part=பார்ட்டி ball=பில்'],
  ['other sounds', 'ml', 'bat=ബാഡ് down=ടൗൺ time=ടീം'],
  ['other sounds', 'bn', 'block=ব্লগ ball=বিল part=পার্টি'],
])('%s is an error in %s', async (_, tag, pairs) => {
  const word = { hi: 'यह', te: 'మా', ta: 'இந்த', ml: 'ഈ', bn: 'এই' }[tag]!;
  expect(await findFailingPairs(createPairTable(tag, word, '≠', pairs), RULES)).toEqual([]);
});

test('works without the other rules', async () => {
  expect(
    await findFailingPairs('# hi\nयह Company, है = यह कंपनी, है\nयह company, है ≠ यह कंपनी है', ['transliteration']),
  ).toEqual([]);
});

test('a whole answer in Latin letters stays wrong in every word', async () => {
  const normalizer = await getTestNormalizer('standard', 'te');
  expect(compareTestTexts(normalizer, 'మా పార్టీ గెలిచింది', 'maa party gelichindi').errors).toBe(3);
});

test('gives the pronunciations that it compares', async () => {
  const [hindi, japanese] = await Promise.all([getTestNormalizer(RULES, 'hi'), getTestNormalizer(RULES, 'ja')]);
  expect(hindi.pronounce('यह Juice है', { start: 3, end: 8 })).toBe('/dʒus/');
  expect(japanese.pronounce('は様々な', { start: 2, end: 3 })).toBe('様々: さまざま');
});

test('a sorted table finds exactly the values of each key', async () => {
  const text = fc.stringMatching(/^[a-c'あ様]{1,4}$/);
  await fc.assert(
    fc.property(fc.array(fc.tuple(text, text)), text, (entries, otherKey) => {
      const table = createSortedTable(entries);
      for (const key of [otherKey, ...entries.map(([entryKey]) => entryKey)])
        expect(findValues(table, key)).toEqual([
          ...new Set(entries.filter(([other]) => other === key).map(([, value]) => value)),
        ]);
    }),
  );
});
