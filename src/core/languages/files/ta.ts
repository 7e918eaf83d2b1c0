import type { LanguageData, NumberRules } from '../data';
import { createNumberRules, splitWordList } from '../lists';

const VOWEL_SIGNS: Record<string, string> = { ஒ: 'ொ', இ: 'ி', ஐ: 'ை', ஆ: 'ா', ஏ: 'ே', எ: 'ெ' };

// Every numeral below 900 ends in a short u, which is dropped before a vowel. These are the stems without it.
const UNIT_STEMS = splitWordList('ஒன்ற இரண்ட மூன்ற நா(ன்க|ல) ஐந்த ஆற ஏழ எட்ட ஒன்பத');
const TEEN_STEMS = 'பத்த பதினொன்ற பன்னிரண்ட பதி(|ன்)மூன்ற பதினா(ன்க|ல) பதினைந்த பதினாற பதினேழ பதினெட்ட பத்தொன்பத';
const TEN_STEMS = splitWordList('இருபத முப்பத நாற்பத ஐம்பத அறுபத எழுபத எண்பத தொண்ணூற').flatMap((stem) => {
  // The last consonant is doubled before a unit: இருபத்து மூன்று, இருபத்தைந்து.
  const oblique = `${stem}்${stem.at(-1)}`;
  const joinUnit = (unit: string): string => {
    const sign = VOWEL_SIGNS[unit[0]!];
    return `(${oblique}(ு|ி)_${unit}${sign ? `|${oblique}(|ிய)${sign}${unit.slice(1)}` : ''})`;
  };
  return [stem, ...UNIT_STEMS.map(joinUnit)];
});
const STEMS = [...UNIT_STEMS, TEEN_STEMS, ...TEN_STEMS].join(' ');
const HUNDRED_STEMS = 'நூற இருநூற மு(ந்நூ|ன்னூ)ற நானூற ஐ(|ந்)நூற அறுநூற எழுநூற எண்ணூற';
const CONTRACTED_THOUSANDS: Record<number, string> = { 1: '(ஆ|ஓரா)', 3: 'மூவா', 5: 'ஐயா', 8: 'எண்ணா' };

/** `ending` follows a stem that ends the number, and `thousandEnding` follows ஆயிர. */
function createRules(ending: string, thousandEnding: string): NumberRules {
  const thousands = `யிர{${thousandEnding}}[த்த(ு|ி) >]`;
  return {
    ...createNumberRules(STEMS, 1, 1, (stem) => stem + ending),
    ...createNumberRules(HUNDRED_STEMS, 100, 100, (stem) => `${stem}{${ending}}[்ற(ு|ி) >]`),
    900: `தொள்ளா${thousands}`,
    ...Object.fromEntries(
      Object.entries(createNumberRules(STEMS, 1)).map(([count, stem]) => [
        1000 * Number(count),
        `(${stem}(ா|ு ஆ)|${CONTRACTED_THOUSANDS[Number(count)] ?? `${stem}ா`})${thousands}`,
      ]),
    ),
    1e5: `(ஒரு|) (லட்ச|இலட்ச){${thousandEnding}}[த்த(ு|ி) >]`,
    2e5: `< (லட்ச|இலட்ச){${thousandEnding}}[த்த(ு|ி) >]`,
    1e7: '< கோடி[(|யே) >]',
  };
}

const tamil: LanguageData = {
  functionWords: `ஒரு இந்த அந்த இது அது இவை அவை நான் நீ அவன் அவள் அவர் அவர்கள் நாங்கள் நாம் நீங்கள் என் உன் மற்றும் அல்லது ஆனால்
    என்று என்ற என போல வரை பற்றி உள்ள கூட தான்`,
  negations: 'இல்லை அல்ல இல்ல வேண்டாம் கிடையாது முடியாது கூடாது இல்லாமல்',
  negativeForms: /ில்லை$|மாட்ட/,
  sounds: 'இசை சிரிப்பு கைதட்டல்',
  repeats: true,
  joinsFreely: true,
  transliteration: {
    script: 'Tamil',
    nativeWords: `நாள் பால் மேல் கீழ் முன் பின் பெண் ஆண் கண் மண் பேர் நீர் ஊர் யார் ஏன் வா போ பார் சொல் கல் பல் பல சில நல்ல ஆறு ஏழு எட்டு பத்து
      நூறு வீடு நாடு காடு மாடு பாடு கேள் மீன் பூ தீ கை வை தன் நம் சரி இனி படி முடி விடு போடு பாட்டு காசு அம்மா அப்பா மணி வேலை`,
    endings: 'ல் இல் ஐ க்கு கு உக்கு இன் ஆல் ஓடு உடன் கள் களை களில் களுக்கு ல லிருந்து இலிருந்து ஆக உம்',
  },
  numbers: {
    spellings: 'பூஜ்யம்=பூஜ்ஜியம்=பூஜியம்=சுழியம்',
    cardinals: { ...createRules('ு', 'ம்'), 1: '(ஒரு|ஓர்)' },
    ordinals: { ...createRules('ா(வது|ம்)', 'மா(வது|ம்)'), 1: '(முதல்|(முதல|ஒன்ற)ா(வது|ம்))' },
    ordinalSuffixes: { வது: 'வது', ஆவது: 'வது', ஆம்: 'ம்', ம்: 'ம்' },
    point: 'புள்ளி',
    minus: 'மைனஸ்',
    range: 'முதல்',
    scales: { 3: 'ஆயிரம்', 5: 'லட்சம்', 7: 'கோடி' },
    units: {
      '%': '# (சதவீதம்|சதவிகிதம்|விழுக்காடு)',
      '₹,rs,ரூ': '# ரூபாய்',
      $: '# டாலர்',
      'km,கி மீ': '# கிலோ·மீட்டர்',
      kg: '# கிலோ(கிராம்|)',
    },
    ambiguous: 'ஆறு முதல் ஓர்',
  },
};

export default tamil;
