import { strToU8, zipSync } from 'fflate';

/**
 * Invented files in every format. Each contains `SAMPLE_TEXT`; where the format has times, Ana starts at 0 and Ben at 2
 * seconds.
 */
export const SAMPLE_TEXT = 'Good morning. We sold 20 kites.';

const WORDS = [
  { word: 'Good', mark: '', start: 0, end: 0.5, turn: 0 },
  { word: 'morning', mark: '.', start: 0.5, end: 1, turn: 0 },
  { word: 'We', mark: '', start: 2, end: 2.25, turn: 1 },
  { word: 'sold', mark: '', start: 2.25, end: 2.5, turn: 1 },
  { word: '20', mark: '', start: 2.5, end: 3, turn: 1 },
  { word: 'kites', mark: '.', start: 3, end: 4, turn: 1 },
].map((word) => ({ ...word, text: word.word + word.mark }));

const TURNS = [
  { name: 'Ana', text: 'Good morning.', start: 0, end: 1 },
  { name: 'Ben', text: 'We sold 20 kites.', start: 2, end: 4 },
].map((turn, index) => ({ ...turn, words: WORDS.filter((word) => word.turn === index) }));

const toJson = (value: unknown) => JSON.stringify(value, null, 1);
const toJsonLines = (messages: unknown[], prefix = '') =>
  messages.map((message) => `${prefix}${JSON.stringify(message)}\n`).join('');
const toTimedWords = (words: typeof WORDS, unitsPerSecond = 1) =>
  words.map(({ text, start, end }) => ({ text, word: text, start: start * unitsPerSecond, end: end * unitsPerSecond }));
const NAMES = TURNS.map(({ name }) => name);

/** A streaming log: for each turn, an interim result and then the final one. */
const createLog = (createMessage: (turn: (typeof TURNS)[number], isFinal: boolean, index: number) => unknown) =>
  TURNS.flatMap((turn, index) => [
    createMessage({ ...turn, text: 'Interim', words: [] }, false, index),
    createMessage(turn, true, index),
  ]);

export function createZip(files: Record<string, string | Uint8Array>) {
  const entries = Object.entries(files).map(([name, data]) => [name, typeof data === 'string' ? strToU8(data) : data]);
  return zipSync(Object.fromEntries(entries));
}

export const createWordXml = (body: string) => `<w:document xmlns:w="w"><w:body>${body}</w:body></w:document>`;
export const createParagraphs = (...lines: string[]) =>
  lines.map((line) => `<w:p><w:r><w:t>${line}</w:t></w:r></w:p>`).join('');
export const createDocx = (body: string) => createZip({ 'word/document.xml': createWordXml(body) });

export function createTextGrid(tiers: Record<string, [number, number, string][]>) {
  const items = Object.entries(tiers).map(
    ([name, labels], index) =>
      `item [${index + 1}]:\nclass = "IntervalTier"\nname = "${name}"\nxmin = 0\nxmax = 9\nintervals: size = ${labels.length}\n` +
      labels
        .map(
          ([start, end, text], labelIndex) =>
            `intervals [${labelIndex + 1}]:\nxmin = ${start}\nxmax = ${end}\ntext = "${text}"\n`,
        )
        .join(''),
  );
  return `File type = "ooTextFile"\nObject class = "TextGrid"\n\nxmin = 0\nxmax = 9\ntiers? <exists>\nsize = ${items.length}\nitem []:\n${items.join('')}`;
}

interface Sample {
  format: string;
  content: string;
  speakers?: string[];
  untimed?: boolean;
}

export const SAMPLES = {
  aws: {
    format: 'AWS Transcribe',
    speakers: ['spk_0', 'spk_1'],
    content: toJson({
      accountId: 'SECRET',
      status: 'COMPLETED',
      results: {
        transcripts: [{ transcript: SAMPLE_TEXT }],
        speaker_labels: {
          segments: [
            { items: WORDS.map(({ start, turn }) => ({ start_time: `${start}`, speaker_label: `spk_${turn}` })) },
          ],
        },
        items: WORDS.flatMap(({ word, mark, start, end }) => [
          { type: 'pronunciation', start_time: `${start}`, end_time: `${end}`, alternatives: [{ content: word }] },
          ...(mark ? [{ type: 'punctuation', alternatives: [{ content: mark }] }] : []),
        ]),
      },
    }),
  },
  callAnalytics: {
    format: 'AWS Call Analytics',
    speakers: ['Ana', 'Ben'],
    content: toJson({
      Transcript: TURNS.map(({ name, text, start }) => ({
        Content: text,
        ParticipantRole: name,
        BeginOffsetMillis: 1000 * start,
      })),
    }),
  },
  deepgram: {
    format: 'Deepgram',
    speakers: ['0', '1'],
    content: toJson({
      metadata: { request_id: 'SECRET' },
      results: {
        channels: [
          {
            alternatives: [
              {
                transcript: SAMPLE_TEXT,
                paragraphs: { transcript: `Speaker 0: ${SAMPLE_TEXT}` },
                words: WORDS.map(({ word, text, start, end, turn }) => ({
                  word: word.toLowerCase(),
                  punctuated_word: text,
                  start,
                  end,
                  speaker: turn,
                })),
              },
            ],
          },
        ],
      },
    }),
  },
  googleDiarized: {
    format: 'Google',
    speakers: ['1', '2'],
    content: toJson({
      results: [
        ...TURNS.map(({ text, words }) => ({
          alternatives: [
            {
              transcript: ` ${text}`,
              words: words.map((word) => ({ word: word.text, startTime: `${word.start}s`, endTime: `${word.end}s` })),
            },
          ],
        })),
        {
          alternatives: [
            {
              words: WORDS.map(({ text, start, end, turn }) => ({
                word: text,
                startTime: `${start}s`,
                endTime: `${end}s`,
                speakerTag: turn + 1,
              })),
            },
          ],
        },
      ],
    }),
  },
  googleBatch: {
    format: 'Google',
    content: toJson({
      done: true,
      response: {
        results: {
          'gs://SECRET/a.wav': {
            inline_result: {
              transcript: {
                results: TURNS.map(({ text, words }) => ({
                  alternatives: [
                    {
                      transcript: text,
                      words: words.map(({ text: word, start, end }) => ({
                        word,
                        ...(start > 0 && { start_offset: { seconds: '2', nanos: (start - 2) * 1e9 } }),
                        end_offset: `${end}s`,
                      })),
                    },
                  ],
                })),
              },
            },
          },
        },
      },
    }),
  },
  revAi: {
    format: 'Rev.ai',
    speakers: ['0', '1'],
    content: toJson({
      monologues: TURNS.map(({ words }, speaker) => ({
        speaker,
        elements: words.flatMap(({ word, mark, start, end }) => [
          { type: 'text', value: word, ts: start, end_ts: end },
          { type: 'punct', value: mark || ' ' },
        ]),
      })),
    }),
  },
  speechmatics: {
    format: 'Speechmatics',
    speakers: ['S0', 'S1'],
    content: toJson({
      results: WORDS.flatMap(({ word, mark, start, end, turn }) => [
        {
          type: word === '20' ? 'entity' : 'word',
          start_time: start,
          end_time: end,
          alternatives: [{ content: word, speaker: `S${turn}` }],
        },
        ...(mark ? [{ type: 'punctuation', alternatives: [{ content: mark }] }] : []),
      ]),
    }),
  },
  speechmaticsLegacy: {
    format: 'Speechmatics (v1)',
    speakers: ['Ana', 'Ben'],
    content: toJson({
      speakers: TURNS.map(({ name, start }) => ({ name, time: `${start}` })),
      words: WORDS.flatMap(({ word, mark, start }) =>
        [word, mark].filter(Boolean).map((name) => ({ name, time: `${start}`, duration: '0.2' })),
      ),
    }),
  },
  azure: {
    format: 'Azure (display text)',
    speakers: ['1', '2'],
    content: toJson({
      source: 'https://example.com/a.wav?sig=SECRET',
      combinedRecognizedPhrases: [{ display: SAMPLE_TEXT }],
      recognizedPhrases: [0, 1].flatMap((channel) =>
        TURNS.map(({ text, start }, turn) => ({
          channel,
          speaker: turn + 1,
          offsetInTicks: start * 1e7,
          duration: 'PT1S',
          nBest: [{ lexical: 'twenty', display: text }],
        })),
      ),
    }),
  },
  azureFast: {
    format: 'Azure (display text)',
    content: toJson({
      combinedPhrases: [{ text: SAMPLE_TEXT }],
      phrases: TURNS.map(({ text, start }) => ({ text, offsetMilliseconds: 1000 * start })),
    }),
  },
  assemblyAi: {
    format: 'AssemblyAI',
    speakers: ['A', 'B'],
    content: toJson({
      status: 'completed',
      audio_url: 'https://example.com/SECRET',
      text: SAMPLE_TEXT,
      words: WORDS.map(({ text, start, end, turn }) => ({
        text,
        start: 1000 * start,
        end: 1000 * end,
        speaker: 'AB'[turn],
      })),
    }),
  },
  whisper: {
    format: 'Whisper',
    content: toJson({
      text: ` ${SAMPLE_TEXT}`,
      segments: TURNS.map(({ text, start, end }, id) => ({ id, start, end, text: ` ${text}` })),
    }),
  },
  whisperApi: {
    format: 'Whisper',
    content: toJson({ text: SAMPLE_TEXT, words: WORDS.map(({ word, start, end }) => ({ word, start, end })) }),
  },
  whisperBare: { format: 'Whisper', untimed: true, content: toJson({ text: SAMPLE_TEXT, model: 'large' }) },
  whisperX: {
    format: 'Whisper',
    speakers: ['Ana', 'Ben'],
    content: toJson({
      segments: TURNS.map(({ name, text, words }) => ({
        text,
        speaker: name,
        words: words.map(({ text: word, start, end }) =>
          word === '20' ? { word } : { word, start, end, score: 'NaN' },
        ),
      })),
    }).replaceAll('"NaN"', 'NaN'),
  },
  whisperCpp: {
    format: 'whisper.cpp',
    content: toJson({
      transcription: TURNS.map(({ text, start, end }) => ({
        text: ` ${text}`,
        offsets: { from: 1000 * start, to: 1000 * end },
      })),
    }),
  },
  openAiDiarized: {
    format: 'Whisper',
    speakers: NAMES,
    content: toJson({
      text: TURNS.map(({ name, text }) => `${name}: ${text}`).join('\n'),
      segments: TURNS.map(({ name, text, start, end }) => ({
        type: 'transcript.text.segment',
        speaker: name,
        text,
        start,
        end,
      })),
    }),
  },
  pythonDictionary: {
    format: 'Whisper',
    content: `{'text': ' ${SAMPLE_TEXT}', 'ok': True, 'chunks': [{'timestamp': (0.0, 1.0), 'text': ' Good morning.'}, {'timestamp': (np.float64(2.0), None), 'text': " We sold 20 kites."}]}`,
  },
  elevenLabs: {
    format: 'ElevenLabs',
    speakers: NAMES,
    content: toJson({
      language_code: 'eng',
      text: SAMPLE_TEXT,
      words: TURNS.flatMap(({ name, words }) =>
        words.flatMap(({ text, start, end }) => [
          { type: 'word', text, start, end, speaker_id: name },
          { type: 'spacing', text: ' ', start: end, end, speaker_id: name },
        ]),
      ),
    }),
  },
  gladia: {
    format: 'Gladia',
    speakers: ['0', '1'],
    content: toJson({
      id: 'SECRET',
      status: 'done',
      result: {
        transcription: {
          full_transcript: SAMPLE_TEXT,
          utterances: TURNS.map(({ text, start, end, words }, speaker) => ({
            text,
            start,
            end,
            speaker,
            channel: 0,
            words: toTimedWords(words),
          })),
        },
      },
    }),
  },
  soniox: {
    format: 'Soniox',
    speakers: NAMES,
    content: toJson({
      id: 'SECRET',
      text: SAMPLE_TEXT,
      tokens: TURNS.flatMap(({ name, words }) => [
        ...words.flatMap(({ text, start, end }) =>
          [` ${text[0]}`, text.slice(1)].map((token) => ({
            text: token,
            start_ms: 1000 * start,
            end_ms: 1000 * end,
            speaker: name,
          })),
        ),
        { text: ' Hola', translation_status: 'translation' },
      ]),
    }),
  },
  sonioxStream: {
    format: 'Soniox',
    content: toJsonLines(
      createLog(({ text, start }, is_final) => ({
        tokens: [
          { text, start_ms: 1000 * start, is_final },
          { text: '<end>', is_final },
        ],
      })),
    ),
  },
  vosk: {
    format: 'Vosk',
    content: `LOG (VoskAPI:ReadDataFiles) Loading\n${createLog(({ text, words }, isFinal) =>
      isFinal ? { result: toTimedWords(words), text } : { partial: text },
    )
      .map(toJson)
      .join('\n')}`,
  },
  voskWithoutTimes: {
    format: 'Vosk',
    untimed: true,
    content: TURNS.map(({ text }) => `${toJson({ text })}\n`).join(''),
  },
  deepgramStream: {
    format: 'Deepgram (streaming)',
    content: toJsonLines(
      [
        { type: 'Metadata', request_id: 'SECRET' },
        ...createLog(({ text, words }, is_final) => ({
          type: 'Results',
          is_final,
          channel: { alternatives: [{ transcript: text, words: toTimedWords(words) }] },
        })),
      ],
      '12:00:01 INFO received ',
    ),
  },
  assemblyAiStream: {
    format: 'AssemblyAI (streaming)',
    content: toJsonLines([
      { type: 'Turn', turn_order: 0, end_of_turn: true, transcript: 'good morning' },
      ...createLog(({ text, words }, end_of_turn, turn_order) => ({
        type: 'Turn',
        turn_order,
        end_of_turn,
        transcript: text,
        words: toTimedWords(words, 1000),
      })),
    ]),
  },
  googleStream: {
    format: 'Google (streaming)',
    untimed: true,
    content: toJson(
      createLog(({ text }, isFinal) => ({
        results: [{ alternatives: [{ transcript: text }], ...(isFinal ? { isFinal } : { stability: 0.1 }) }],
      })),
    ),
  },
  awsStream: {
    format: 'AWS Transcribe (streaming)',
    content: toJson(
      createLog(({ text, start }, isFinal) => ({
        Transcript: { Results: [{ IsPartial: !isFinal, StartTime: start, Alternatives: [{ Transcript: text }] }] },
      })),
    ),
  },
  awsHealthScribe: {
    format: 'AWS HealthScribe',
    speakers: NAMES,
    content: toJson({
      Conversation: {
        TranscriptSegments: TURNS.map(({ name, text, start }) => ({
          Content: text,
          BeginAudioTime: start,
          ParticipantDetails: { ParticipantRole: name },
        })),
      },
    }),
  },
  azureSpeechSdk: {
    format: 'Azure (display text)',
    content: toJson(
      createLog(({ text, start }, isFinal) => ({
        Offset: start * 1e7,
        Duration: 1e7,
        ...(isFinal ? { RecognitionStatus: 0, DisplayText: text } : { Text: text }),
      })),
    ),
  },
  speechmaticsStream: {
    format: 'Speechmatics',
    content: toJsonLines(
      createLog(({ text, start }, isFinal) => ({
        message: isFinal ? 'AddTranscript' : 'AddPartialTranscript',
        results: [{ type: 'word', start_time: start, alternatives: [{ content: text }] }],
      })),
    ),
  },
  revAiStream: {
    format: 'Rev.ai (streaming)',
    content: toJsonLines(
      createLog(({ text, start }, isFinal) => ({
        type: isFinal ? 'final' : 'partial',
        elements: [{ type: 'text', value: text, ts: start }],
      })),
    ),
  },
  gladiaStream: {
    format: 'Gladia (streaming)',
    content: toJsonLines(
      createLog(({ text, start }, is_final) => ({
        type: 'transcript',
        data: { is_final, utterance: { text, start } },
      })),
    ),
  },
  elevenLabsStream: {
    format: 'ElevenLabs (streaming)',
    untimed: true,
    content: toJsonLines(
      createLog(({ text }, isFinal) => ({ message_type: `${isFinal ? 'committed' : 'partial'}_transcript`, text })),
    ),
  },
  openAiStream: {
    format: 'OpenAI (streaming)',
    untimed: true,
    content: `${toJsonLines(
      [
        { type: 'transcript.text.delta', delta: 'Good' },
        { type: 'transcript.text.done', text: SAMPLE_TEXT },
      ],
      '\ndata: ',
    )}\ndata: [DONE]\n`,
  },
  streamingLog: {
    format: 'Streaming log',
    untimed: true,
    content: toJsonLines(createLog(({ text }, is_final) => ({ text, is_final }))),
  },
  segLst: {
    format: 'SegLST',
    speakers: NAMES,
    content: toJson(
      TURNS.toReversed().map(({ name, text, start, end }) => ({
        session_id: 'shop',
        speaker: name,
        start_time: `${start}`,
        end_time: end,
        words: text,
      })),
    ),
  },
  rttm: {
    format: 'NIST RTTM',
    speakers: NAMES,
    content: TURNS.flatMap(({ name, start, end, words }) => [
      `SPEAKER shop 1 ${start} ${end - start} <NA> <NA> ${name} <NA> <NA>\n`,
      ...words.map((word) => `LEXEME shop 1 ${word.start} ${word.end - word.start} ${word.text} lex ${name} <NA>\n`),
    ]).join(''),
  },
  youTubeJson: {
    format: 'YouTube captions',
    content: toJson({
      events: [
        { tStartMs: 0 },
        ...TURNS.flatMap(({ text, start }) => [
          { tStartMs: 1000 * start, segs: text.split(/(?= )/).map((utf8) => ({ utf8 })) },
          { segs: [{ utf8: '\n' }] },
        ]),
      ],
    }),
  },
  turnText: {
    format: 'Text with turns',
    speakers: NAMES,
    content:
      'Shop talk\n\nAna  0:00\nGood morning.\n\nBen  0:02\nWe sold 20 kites.\n\nTranscribed by https://otter.ai\n',
  },
  audacityLabels: {
    format: 'Text with turns',
    content: '0.000000\t1.000000\tGood morning.\n2.000000\t4.000000\tWe sold 20 kites.\n',
  },
  ass: {
    format: 'ASS subtitles',
    speakers: NAMES,
    content:
      '[Script Info]\nTitle: Shop\n\n[Events]\nFormat: Layer, Start, End, Style, Name, Text\nComment: 0,0:00:00.00,0:00:01.00,A,,a remark\nDialogue: 0,0:00:02.00,0:00:04.00,A,Ben,We sold\\N20\\hkites.{check, later}\nDialogue: 0,0:00:00.00,0:00:01.00,A,Ana,{\\i1}Good{\\i0} morning.\nDialogue: 1,0:00:00.00,0:00:01.00,A,,{\\p1}m 0 0 l 9 9{\\p0}\n',
  },
  ttml: {
    format: 'TTML',
    speakers: NAMES,
    content:
      '<?xml version="1.0"?>\n<!-- <made> by hand -->\n<tt:tt ttp:tickRate="10"><tt:head><tt:metadata><ttm:title>Shop</ttm:title><ttm:agent xml:id="a"><ttm:name>Ana</ttm:name></ttm:agent></tt:metadata></tt:head>\n<tt:body><tt:div><tt:p begin="00:00:00:00" dur="1s" ttm:agent="a">Good<tt:br/>morning.</tt:p></tt:div>\n<tt:div begin="1s"><tt:p begin="10t" end="3000ms" ttm:agent="Ben">We\n sold <tt:span tts:ruby="base">20</tt:span><tt:span tts:ruby="text">twenty</tt:span> kites.</tt:p></tt:div></tt:body></tt:tt>',
  },
  chat: {
    format: 'CHAT',
    speakers: ['ANA', 'BEN'],
    content:
      '@UTF8\n@Begin\n@Participants:\tANA Adult,\n\tBEN Adult\n*ANA:\tGoo:d (.) mornin(g) [!] . \x150_1000\x15\n%mor:\tadj|good\n\tn|morning .\n*BEN:\t+< <We 0have sold> [>] 20\n\tkites@s:eng [= toys] +... [+ bch] \x152000_4000\x15\n*ANA:\t0 .\n@End\n',
  },
  transcriber: {
    format: 'Transcriber',
    speakers: NAMES,
    content:
      '<?xml version="1.0"?>\n<!DOCTYPE Trans SYSTEM "trans-14.dtd">\n<Trans><Speakers><Speaker id="a" name="Ana"/><Speaker id="b" name="Ben"/></Speakers><Episode><Section>\n<Turn speaker="a b" startTime="0" endTime="4"><Sync time="0"/>\n<Who nb="1"/>\nGood <Comment desc="loud"/>morning.\n<Sync time="2"/><Who nb="2"/>We sold 20 kites.</Turn></Section></Episode></Trans>',
  },
  exmaralda: {
    format: 'EXMARaLDA',
    speakers: NAMES,
    content: `<basic-transcription><head><speakertable>${NAMES.map((name) => `<speaker id="s${name}"><abbreviation>${name}</abbreviation></speaker>`).join('')}</speakertable></head>\n<basic-body><common-timeline><tli id="a" time="0"/><tli id="b" time="2"/><tli id="c"/><tli id="d" time="4"/></common-timeline>\n<tier speaker="sBen" type="t"><event start="b" end="c">We so</event><event start="c" end="d">ld 20 kites. </event></tier>\n<tier speaker="sAna" type="t"><event start="a" end="b">Good morning. </event></tier><tier speaker="sAna" type="d"><event start="a" end="b">nods</event></tier></basic-body></basic-transcription>`,
  },
  whisperTsv: { format: 'Table', content: 'start\tend\ttext\n0\t1000\tGood morning.\n2000\t4000\tWe sold 20 kites.\n' },
  whisperConsole: {
    format: 'SRT',
    content: '[00:00.000 --> 00:01.000]  Good morning.\n[00:02.000 --> 00:04.000]  We sold 20 kites.\n',
  },
  segmentList: {
    format: 'JSON table',
    speakers: ['Ana', 'Ben'],
    content: toJson(TURNS.map(({ name, text, start, end }) => ({ start, end, speaker: name, text }))),
  },
  srt: {
    format: 'SRT',
    speakers: ['Ana', 'Ben'],
    content:
      '1\n00:00:00,000 --> 00:00:01,000\n{\\an8}Ana: <i>Good</i> morning.\n\n2\n00:00:02,000 --> 00:00:04,000 X1:4\nBen: We sold\n20\nkites.\n',
  },
  vtt: {
    format: 'WebVTT',
    speakers: ['Ana', 'Ben'],
    content:
      'WEBVTT\n\nSTYLE\n::cue { color: red }\n\nfirst\n00:00.000 --> 00:01.000\n<v.soft Ana>Good&nbsp;morning.</v>\n\nNOTE a\nremark\n\nsecond\n00:02.000 --> 00:04.000 line:0\n<v Ben>We sold\n<c.big>20</c> kites.\n',
  },
  sbv: {
    format: 'SubViewer',
    content: '0:00:00.000,0:00:01.000\nGood morning.\n\n0:00:02.000,0:00:04.000\nWe sold 20 kites.\n',
  },
  textGrid: {
    format: 'Praat TextGrid',
    speakers: ['Ana', 'Ben'],
    content: createTextGrid({
      'Ana - phone': [[0, 1, 'G UH D']],
      'Ana - word': [
        [0, 1, 'Good morning.'],
        [1, 9, 'sp'],
      ],
      'Ben - word': [
        [0, 2, ''],
        [2, 4, 'We sold 20 kites.'],
      ],
    }),
  },
  elan: {
    format: 'ELAN',
    speakers: ['Ana', 'Ben'],
    content: `<?xml version="1.0"?>\n<ANNOTATION_DOCUMENT>\n<TIME_ORDER>${[0, 1, 2, 4].map((time) => `<TIME_SLOT TIME_SLOT_ID="t${time}" TIME_VALUE="${1000 * time}"/>`).join('\n')}</TIME_ORDER>${TURNS.map(
      ({ name, text, start, end }) => `
<TIER TIER_ID="${name}" PARTICIPANT="${name}"><ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="${name}" TIME_SLOT_REF1="t${start}" TIME_SLOT_REF2="t${end}"><ANNOTATION_VALUE>story.00${start}</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></ANNOTATION></TIER>
<TIER TIER_ID="tx@${name}" PARTICIPANT="${name}" PARENT_REF="${name}"><ANNOTATION><REF_ANNOTATION ANNOTATION_REF="${name}"><ANNOTATION_VALUE>${text}</ANNOTATION_VALUE></REF_ANNOTATION></ANNOTATION></TIER>
<TIER TIER_ID="ft@${name}" PARTICIPANT="${name}" PARENT_REF="${name}"><ANNOTATION><REF_ANNOTATION ANNOTATION_REF="${name}"><ANNOTATION_VALUE>Une traduction bien plus longue.</ANNOTATION_VALUE></REF_ANNOTATION></ANNOTATION></TIER>`,
    ).join('')}</ANNOTATION_DOCUMENT>`,
  },
  nlp: {
    format: 'Rev NLP',
    speakers: ['0', '1'],
    content: `token|speaker|ts|endTs|prepunctuation|punctuation|case|tags\n${WORDS.map(({ word, mark, start, end, turn }) => `${word}|${turn}|${start}|${end}||${mark}|LC|[]\n`).join('')}`,
  },
  stm: {
    format: 'NIST stm',
    speakers: ['Ana', 'Ben'],
    content:
      ';; a remark\nshop A Ana 0.0 1.0 <o,f0,female> Good morning.\nshop A Ben 2.0 4.0 We sold { 20 / twenty } kites.\n',
  },
  ctm: {
    format: 'NIST ctm',
    content: WORDS.map(
      ({ text, start, end }) => `shop a ${start.toFixed(2)} ${(end - start).toFixed(2)} ${text} -0.5\n`,
    ).join(''),
  },
  trn: {
    format: 'NIST trn',
    untimed: true,
    content: '(Good) morning. (ana_1)\n(ana_2)\nWe sold;verb {20/twenty/@} kites. (ben_1)\n',
  },
  kaldi: { format: 'Kaldi text', untimed: true, content: 'ana_1 Good morning.\nana_2\nben_1 We sold 20 kites.\n' },
  nemo: {
    format: 'JSON Lines',
    untimed: true,
    content: TURNS.map(
      ({ text, start }) =>
        `${JSON.stringify({ audio_filepath: '/a/shop.wav', offset: start, text, pred_text: 'no' })}\n`,
    ).join(''),
  },
  csv: {
    format: 'Table',
    untimed: true,
    content: 'id,reference,engine one\n1,Good morning.,"Good, morning"\n2,We sold 20 kites.,we sold kites\n',
  },
  text: { format: 'Text', untimed: true, content: `${SAMPLE_TEXT}\n` },
} satisfies Record<string, Sample> as Record<string, Sample>;
