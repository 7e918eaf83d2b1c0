/**
 * The most frequent words of each language that shares its script with others, and the words that separate it from
 * its closest relative. The lists have similar lengths, so that their hit counts are comparable.
 */
const FREQUENT_WORDS: Record<string, string> = {
  en: `the and of to a in is it that you i we for on with was are this have be not at as but they so what my your our
    from by or an can will has it's i'm don't yeah okay yes no just there he she were which would about do if uh um`,
  af: 'die en van in is nie het om te dat wat op vir met ek sy hy ons hulle was word sal maar ook aan baie my jy',
  az: 'və bu bir ilə üçün də da ki olan çox mən o biz isə kimi sonra ən hər daha idi edir deyil amma var görə',
  ca: 'de la i el que a en els les per un una amb del és no es al més com però va són dels aquest aquesta molt hi ho',
  cs: 'a se na v je že to s z do o i jako pro ale by jsou byl k ve za od po který které nebo jsem není také když jak už',
  cy: "y yr a ac i o yn ar mae ei eu am bod wedi ond gyda yw ydy chi ni fi dw rwy'n mae'n hi ddim iawn beth felly hyn oes i'r o'r",
  da: 'og i at det en er til på af for med som den de ikke har et der jeg var kan fra om vi blev efter meget hvad nogle mig også',
  de: `der die das und in zu den von ist nicht mit es ein eine auf für sich dem im ich sie er wir auch dass sind war
    wird werden aber oder um nach bei aus wie hat des einen einer ja dann noch`,
  es: `de la que el en y a los las del se un una por con no es para su al lo como más pero sus le ya o muy hay son
    está fue este esta también yo sí todos puede`,
  et: 'ja on ei et see oli kui ka ta ma mis aga oma või siis nii kes ning seda mida selle veel kas ole väga',
  eu: 'eta da ez bat du ere izan zen dira hau baina bere egin edo dute hori zuen behar oso nik dago ditu beste',
  fi: 'ja on ei että se oli hän mutta kun niin ovat myös tai joka kuin sen ole mitä tämä minä jos voi kanssa sitä olla jotka',
  fr: `de la le et les des en un une du que est à pour qui dans pas sur au il ne se ce par plus avec sont je nous vous
    on mais ou elle c'est aux cette été a`,
  ga: 'an na agus ar a i is go le tá bhí ag sé ní do sa mé sí seo sin ach níl mar atá chun',
  gl: 'de a o que e do da en un unha os as non para con por se é no na dos das máis como pero moi tamén ao polo foi',
  ha: 'da a ya ta na ba ne ce su wani cikin kuma don za mai suka yana wannan daga amma shi ko sun wanda',
  hr: 'i je u se na da za su od s sa a ne koji što to iz o kao ali bi ili će sam bio nije koja koje biti kako',
  hu: 'a az és hogy nem is egy van meg de ez volt csak már el vagy mint még ha azt kell nagyon én amely között',
  id: `yang dan di dengan untuk ini itu dari dalam tidak ke pada akan ada juga atau saya mereka anda adalah oleh telah
    lebih dapat sebagai karena bahwa bisa saja saat yaitu sudah mau kamu nggak setelah banyak para sekitar`,
  is: 'og að í á er sem til við um það ekki var en með af fyrir ég hann hún frá eru þetta hefur þá',
  it: `di e il la che in a per un una è non del della le con i si da al sono più ma come anche nel dei gli lo delle
    alla questo ha ho essere tutti`,
  ku: 'û di de ji li bi ku ev ew ez ne ya yên bo xwe re jî wî hat dike bû em tu',
  lt: 'ir kad yra su į iš o bet tai ne buvo kaip ar jis aš taip apie nuo per kai labai savo dėl gali',
  lv: 'un ir ka ar no uz par kas bet tas es nav bija lai vai kā arī to pie ļoti viņš tā pēc var',
  ms: `yang dan di dengan untuk ini itu dari dalam tidak ke pada akan ada juga atau saya mereka anda adalah oleh telah
    lebih dapat sebagai kerana bahawa boleh sahaja ialah iaitu daripada mahu awak selepas semasa ramai berkenaan`,
  nl: 'de het een en van in is dat op te zijn voor met niet die ik je er aan ook maar om als we wordt door naar bij was heeft',
  no: 'og i å det en er til på av for med som den de ikke har et at jeg var kan fra om vi ble etter mye hva noen meg også',
  pl: 'i w nie na się z do to że jest o a jak po co ale od przez są za tak dla czy może być był oraz które bardzo',
  pt: `de a o que e do da em um uma para com não os as no na se por mais é dos das como mas foi ao ou são eu você
    muito também seu sua está`,
  ro: 'de și şi în a la cu o un nu pe că din este care să se pentru mai au sunt dar fost sau ce foarte lui',
  sk: 'a sa na v je že to s z do o aj ako pre ale by sú bol k vo za od po ktorý ktoré alebo som nie tiež keď už',
  sl: 'in je v na se da za so z s ki pa ne tudi od po bi kot ali to iz sem bo lahko ni bil zelo kaj',
  so: 'iyo oo ka ku u in ay ah waa uu la soo waxaa ayaa aan ee waxa si ugu lagu mid',
  sq: 'të e në dhe i një për me që nga është së më nuk se ka do u janë por si shumë kjo',
  sv: 'och i att det en är som på av för med till den de inte har ett jag var kan från om vi men också så mycket eller',
  sw: 'na ya wa kwa ni za katika la kuwa cha kama hii lakini sana kwamba pia au huo hiyo wakati baada yake watu hata kila ili vya',
  tl: 'ang ng sa na mga at ay ito hindi ko ako siya si para may kung ka mo niya nila isang din rin po naman',
  tr: 've bir bu da de için ile çok daha olarak en gibi o ne ama var ben olan kadar sonra her değil veya ise mi yok',
  uz: "va bu bir bilan uchun ham emas edi men u biz deb esa kerak yoki juda lekin bor har ko'p",
  vi: 'và của là có không được các một những trong cho người này với đã để ở khi tôi sẽ đến từ cũng thể bạn',
  yo: 'ni ti àti ní tí wọ́n ó sí kò fún pé náà mo jẹ́ láti àwọn awọn ati lati kan',
  zu: 'ukuthi futhi noma kodwa uma ngoba kakhulu lapho abantu kanye lokhu nje ukuze mina kanti ngesikhathi',

  be: 'і у ў на не што з да як гэта па ад але для ён я быў яго за таксама калі якія або',
  bg: 'и на в да се от е за с не че са по като това ще но който си съм към беше или много може',
  kk: 'және мен бұл бір үшін да де деп ол бар жоқ емес болып керек бойынша өте бірақ оның',
  mk: 'и на во да се од е за со не дека по како ова ќе но кој си сум кон беше или многу може',
  mn: 'нь бол энэ юм байна ба болон гэж би тэр нэг байгаа их дээр бөгөөд байсан ч',
  ru: 'и в не на что с по это как к из я он но для от за о а у то был мы вы они или так его было также может все',
  sr: 'и је у се на да за су од са а не који што то из о као али би или ће сам био није',
  uk: 'і в у не на що з до це як та й я він але для від за про а був ми ви вони або його було також може є',

  ar: 'في من على أن إلى عن مع هذا التي الذي هذه ما لا كان أو هو هي قد كل بين إن ان الى بعد كانت لم و',
  fa: 'و در به از که این را با است برای آن یک می هم تا بر شد من ما بود کرد های خود شده یا',
  ps: 'د په او چې له ته دا یې هم کې دی ده سره یو به نه شوي لپاره',
  ur: 'کے میں کی ہے اور سے کو کا نے پر کہ یہ ہیں اس ایک بھی نہیں تھا لیے وہ ہو',

  hi: 'के में की है और से को का ने पर कि यह हैं इस एक भी नहीं था लिए वह हो मैं आप तो ही ये क्या',
  mr: 'आहे आणि या हे व की ते मी आहेत नाही होते तर एक त्या हा ही पण मध्ये साठी होता केले काय तो आम्ही तुम्ही खूप',
  ne: 'र छ यो पनि हो छन् भने गर्न थियो एक म तर भएको गरेको लागि त्यो छैन हुन्छ धेरै तथा',
};

let languagesByWord: Map<string, string[]> | undefined;

function indexWords(): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const [tag, words] of Object.entries(FREQUENT_WORDS))
    for (const word of words.split(/\s+/)) index.getOrInsertComputed(word, () => []).push(tag);
  return index;
}

export interface WordHits {
  count: number;
  distinctCount: number;
}

/** Counts, for each language, the lower-case `words` that are on its list. */
export function countFrequentWords(words: readonly string[]): Map<string, WordHits> {
  languagesByWord ??= indexWords();
  const hitsByTag = new Map<string, WordHits>();
  const seenWords = new Set<string>();
  for (const word of words) {
    for (const tag of languagesByWord.get(word) ?? []) {
      const hits = hitsByTag.getOrInsertComputed(tag, () => ({ count: 0, distinctCount: 0 }));
      hits.count++;
      if (!seenWords.has(word)) hits.distinctCount++;
    }
    seenWords.add(word);
  }
  return hitsByTag;
}
