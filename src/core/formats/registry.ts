import { chat } from './annotation/chat';
import { elan } from './annotation/elan';
import { exmaralda } from './annotation/exmaralda';
import { textGrid } from './annotation/textgrid';
import { transcriber } from './annotation/transcriber';
import { ass } from './captions/ass';
import { sbv } from './captions/sbv';
import { srt } from './captions/srt';
import { ttml } from './captions/ttml';
import { vtt } from './captions/vtt';
import { youTubeJson } from './captions/youtube-json';
import { werTags } from './entity-classes';
import type { PackageFormat, TranscriptFormat } from './format';
import { kaldi } from './kaldi';
import { ctm } from './nist/ctm';
import { rttm } from './nist/rttm';
import { stm } from './nist/stm';
import { trn } from './nist/trn';
import { plainText } from './plain-text';
import { revNlp } from './rev-nlp';
import { segLst } from './seglst';
import { delimited } from './tables/delimited';
import { icefall } from './tables/icefall';
import { jsonLines, jsonTable } from './tables/json-records';
import { turnText } from './turns/turn-text';
import { selectedJsonField, unknownJson, unnamedJsonText } from './unknown-json';
import { jsonAfterText, unknownMarkup, unknownTimedText } from './unknown-layouts';
import { assemblyAi, assemblyAiStream } from './vendors/assemblyai';
import { aws, awsCallAnalytics, awsHealthScribe, awsStream } from './vendors/aws';
import { azure, azureSpeechSdk } from './vendors/azure';
import { deepgram, deepgramStream } from './vendors/deepgram';
import { elevenLabs, elevenLabsStream } from './vendors/elevenlabs';
import { gladia, gladiaStream } from './vendors/gladia';
import { google, googleStream } from './vendors/google';
import { jobStatus } from './vendors/job-status';
import { openAiStream } from './vendors/openai-stream';
import { revAi, revAiStream } from './vendors/revai';
import { soniox } from './vendors/soniox';
import { speechmatics, speechmaticsLegacy } from './vendors/speechmatics';
import { streamingLog } from './vendors/streams';
import { vosk } from './vendors/vosk';
import { whisper } from './vendors/whisper';
import { whisperCpp } from './vendors/whisper-cpp';

/** Formats with a signature. No file has two, so their order does not matter. */
export const SIGNATURE_FORMATS: TranscriptFormat[] = [
  aws,
  awsCallAnalytics,
  awsHealthScribe,
  awsStream,
  deepgram,
  deepgramStream,
  speechmatics,
  speechmaticsLegacy,
  google,
  googleStream,
  revAi,
  revAiStream,
  azure,
  azureSpeechSdk,
  assemblyAi,
  assemblyAiStream,
  elevenLabs,
  elevenLabsStream,
  gladia,
  gladiaStream,
  soniox,
  vosk,
  openAiStream,
  whisperCpp,
  segLst,
  youTubeJson,
  vtt,
  srt,
  sbv,
  ass,
  ttml,
  textGrid,
  elan,
  chat,
  transcriber,
  exmaralda,
  revNlp,
  icefall,
  werTags,
  ctm,
  stm,
  trn,
  rttm,
];

/** Generic layouts, for a file without a signature. The first that recognizes it reads it, or refuses it. */
const GENERIC_FORMATS: TranscriptFormat[] = [
  selectedJsonField,
  streamingLog,
  jobStatus,
  unnamedJsonText,
  jsonLines,
  whisper,
  jsonTable,
  unknownJson,
  unknownMarkup,
  delimited,
  jsonAfterText,
  turnText,
  unknownTimedText,
  kaldi,
  plainText,
];

/** The first format that recognizes a text file parses it. */
export const FORMATS: TranscriptFormat[] = [...SIGNATURE_FORMATS, ...GENERIC_FORMATS];

/** Binary formats, which are loaded when the first zip file is read. */
export const PACKAGE_FORMATS: (() => Promise<PackageFormat>)[] = [
  async () => (await import('./tables/xlsx')).excel,
  async () => (await import('./word/docx')).word,
];
