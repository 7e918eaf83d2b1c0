import { LIMITS } from '../model/limits';

export const AUDIO_EXTENSIONS = 'wav|mp3|m4a|flac|ogg|oga|opus|aac|wma|aiff?|sph|amr|mp4|m4v|mov|mkv|webm|avi';

const IGNORED_FILE_PATTERNS: [RegExp, string][] = [
  [/(?:^|\/)(?:__MACOSX(?:\/|$)|\.(?!\.?\/)|~\$|(?:thumbs\.db|desktop\.ini)$)|~$/i, 'A hidden or system file.'],
  [/(?:^|\/)(?:read[-_ ]?me(?:[._ -][^/]*)?|(?:licen[cs]e|copying|changelog)(?:\.\w+)?)$/i, 'Documentation.'],
  [new RegExp(`\\.(?:${AUDIO_EXTENSIONS})$`, 'i'), 'Audio or video.'],
  [/\.(?:png|jpe?g|gif|svg|heic|py|ipynb|sh|exe|pfsx|bak|log|ya?ml|scp)$/i, 'Not a transcript.'],
  [/(?:^|\/)(?:utt2\w+|spk2\w+|reco2\w+|segments)$/, 'Not a transcript.'],
];

/** Returns the reason to ignore a file by its `path` alone, if there is one. */
export function getIgnoreReason(path: string): string | undefined {
  return IGNORED_FILE_PATTERNS.find(([pattern]) => pattern.test(path))?.[1];
}

/** The number of bytes that importing a file reads. An ignored file, or one over the size limit, is never opened. */
export function getReadSize(path: string, size: number): number {
  return getIgnoreReason(path) || size > LIMITS.fileBytes ? 0 : size;
}
