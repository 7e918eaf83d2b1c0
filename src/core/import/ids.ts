import { AUDIO_EXTENSIONS } from '../formats/ignored-files';

const EXTENSION_PATTERN = new RegExp(
  `(?:\\.(?:${AUDIO_EXTENSIONS}|txt|text|md|lab|jsonl?|ndjson|srt|vtt|sbv|csv|tsv|xlsx|docx?|pdf|rtf|trn|stm|ctm|nlp|textgrid|eaf|xml|zip|gz|cha|trs|exb|ttml|dfxp|ass|ssa|rttm|json3|seglst)){1,3}$`,
  'i',
);

/** Strips only recognized extensions: the suffix of `call.1` or `whisper-v3.5` is part of the name. */
export function stripExtension(name: string): string {
  return name.replace(EXTENSION_PATTERN, '') || name;
}

export function getBaseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** Equal for names that differ only in case, extension, Unicode form, separators or leading zeros. */
export function getFuzzyKey(name: string): string {
  return stripExtension(name.trim())
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_.-]+/g, ' ')
    .replace(/(?<!\d)0+(?=\d)/g, '')
    .trim();
}
