/** Patterns for the names of columns, files and directories. They match the output of `toNameKey`. */

/** "Ground Truth", "ground_truth" and "groundTruth" all give "ground truth". */
export function toNameKey(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}#]+/gu, ' ')
    .trim();
}

const createExactPattern = (names: string): RegExp => new RegExp(`^(?:${names})$`, 'u');
const createWordPattern = (names: string): RegExp => new RegExp(`(?:^| )(?:${names})(?: |$)`, 'u');

const TEXT =
  'texts?|txt|transcripts?|transcriptions?|sentences?|utterances?|words|content|standard|files|data|文|文本|テキスト|텍스트';

export const REFERENCE_WORDS =
  'refs?|references?|ground ?truths?|truth|gt|gold|golden|riferimento|referentie|referens|referanse|referans|referensi|referencja|эталон|референс|참조|정답|संदर्भ|référence|referencia|referência|referenz|正解|参照|参考|సూచన';
export const LIKELY_REFERENCE_WORDS =
  'human|manual|expected|target|actual|correct|corrected|original|verbatim|true|labels?';
const HYPOTHESIS_WORDS =
  'hyps?|hypothes[ie]s|hypothèse|hipótesis|hypothese|preds?|predicted|predictions?|outputs?|asr|stt|recogni[sz]ed|recognition|results?|decoded|generated|auto|automatic|machine|candidate|認識結果';
const ENGINE_WORDS =
  'whisper\\w*|aws|amazon|google|azure|microsoft|deepgram|assembly ?(?:ai)?|speechmatics|rev ?ai|openai|nemo|kaldi|wav2vec\\w*|vosk|ibm|watson|nova|chirp|canary|parakeet|seamless|mms|sarvam|gladia|eleven ?labs|otter';

export const REFERENCE_NAME = createExactPattern(`(?:(?:${TEXT}|human) ?)?(?:${REFERENCE_WORDS})(?: ?(?:${TEXT}))?`);
export const LIKELY_REFERENCE_NAME = createExactPattern(`(?:${LIKELY_REFERENCE_WORDS})(?: ?(?:${TEXT}))?`);
export const MENTIONS_REFERENCE = createWordPattern(REFERENCE_WORDS);
export const MENTIONS_LIKELY_REFERENCE = createWordPattern(
  `${LIKELY_REFERENCE_WORDS}|transcripts?|transcriptions?|sentence|prompt|script`,
);
export const MENTIONS_NUMBERED_REFERENCE = createWordPattern(`(?:${REFERENCE_WORDS})\\d*`);
export const STARTS_WITH_REFERENCE = new RegExp(`^(?:${REFERENCE_WORDS})\\d*(?: |$)`, 'u');
export const MENTIONS_TEXT = createWordPattern(`${TEXT}|${HYPOTHESIS_WORDS}`);
/** Names a text column without identifying it as reference or hypothesis. */
export const TEXT_NAME = createExactPattern(
  `(?:raw |normali[sz]ed )?(?:${TEXT}|speech|dialogue|caption)(?: raw| normali[sz]ed)?`,
);
/** Names a hypothesis column without identifying the engine. */
export const HYPOTHESIS_NAME = createExactPattern(
  `(?:(?:${TEXT}|model|engine|system|asr) ?)?(?:${HYPOTHESIS_WORDS})(?: ?(?:${TEXT}))?(?: raw)?`,
);
export const MENTIONS_ENGINE = createWordPattern(
  `(?:${HYPOTHESIS_WORDS}|engine|model|system|vendor)\\d*|${ENGINE_WORDS}`,
);
export const MENTIONS_VENDOR = createWordPattern(ENGINE_WORDS);
export const ENGINE_COLUMN = createExactPattern(
  '(?:asr |stt )?(?:engine|model|system|vendor|provider|service)s?(?: name| id)?',
);

/** The generated name of a column that has no header. */
export const UNNAMED_COLUMN = createExactPattern('column \\d+');

/** In order of preference. */
export const ID_NAMES = [
  createExactPattern('id|uid|key|identifier'),
  createExactPattern('(?:utt|utterance|segment|seg|sample|clip|item|row|sentence) ?(?:id|no|number|key)|utt'),
  createExactPattern('(?:recording|audio|file|call|wav|video|lecture|session|meeting) ?(?:id|name)|recording|file'),
  createExactPattern('(?:audio|wav|file)? ?(?:file ?)?path|(?:audio|wav) ?file(?: ?name)?|audio|wav|clip|call'),
  createExactPattern('name|#|no|nr|number|index|idx|row|s no|sl no'),
];

export const START_NAME = createExactPattern(
  '(?:start|begin)(?: ?time)?(?: m?s| sec| seconds)?|from|time|timestamp|onset',
);
export const END_NAME = createExactPattern('(?:end|stop)(?: ?time)?(?: m?s| sec| seconds)?|to');
export const SPEAKER_NAME = createExactPattern('(?:speaker|spk|participant)(?: ?(?:id|name|label))?');

const SPEAKER_WORDS =
  '(?:speaker|spkr?|channel|chan|ch|track|mic|side|participant) ?(?:\\d{1,2}|[a-h])|left|right|doctor|clinician|nurse|' +
  'therapist|patient|agent|advisor|operator|customer|client|caller|callee|inbound|outbound|interviewer|interviewee|' +
  'moderator|host|guest|teacher|tutor|student|parent|child';
/** The part of a file name that says whose side of a conversation the file holds. */
export const SPEAKER_FILE_PART = createExactPattern(SPEAKER_WORDS);
export const MENTIONS_SPEAKER = createWordPattern(SPEAKER_WORDS);

/** Describes a recording or a result, whichever engine's name stands before it. */
export const METADATA_NAME = new RegExp(
  '(?:^| )(?:category|categories|notes?|comments?|remarks?|description|summary|translation|title|topic|subject|domain|genre|' +
    'tags?|keywords|path|filepath|filename|url|link|speaker|gender|sex|age|accent|dialect|lang|language|locale|region|' +
    'company|sector|split|dataset|source|condition|quality|noise|snr|date|time|duration|length|offset|start|end|channel|' +
    'wer|cer|score|confidence|latency|cost|price|status|id|type|group|annotator|reviewer)$',
);

/** Whether `key` names one of several references, as "reference2", "ref b" and "verbatim reference" do. */
export function isReferenceLabel(key: string): boolean {
  return (
    MENTIONS_NUMBERED_REFERENCE.test(key) &&
    !MENTIONS_ENGINE.test(key) &&
    !METADATA_NAME.test(key) &&
    !key.startsWith('former ')
  );
}
