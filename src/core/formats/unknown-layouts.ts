import { InputError } from '../utils/input-error';
import { MAX_DETECTION_CHARACTERS } from './decoded-file';
import type { TranscriptFormat } from './format';
import { createUnparsedTimesError, hasUnparsedTimes } from './turns/unparsed-times';

/** These formats only refuse. Read as plain text, their structure would be scored as speech. */

const JSON_AFTER_PREFIX = /(?:^|[:=>] ?)(?:\[\s{0,20})?\{\s*(?:"[^"\n]*"|'[^'\n]*')\s*:/m;

export const jsonAfterText: TranscriptFormat = {
  name: 'JSON after other text',
  recognizes: ({ text }) => JSON_AFTER_PREFIX.test(text.slice(0, MAX_DETECTION_CHARACTERS)),
  read({ text }) {
    const lineNumber = text.slice(0, text.search(JSON_AFTER_PREFIX)).split('\n').length;
    throw new InputError(`Line ${lineNumber}: JSON starts here, after other text. Remove the text before it.`);
  },
};

/** A declaration, an element with attributes, a model's `<|token|>` or a printed Python object. `<unk>` and `<s>` start ordinary text. */
const MARKUP_START = /^<(?:\?xml|!doctype|!--|html|\||[\w:.-]+\s+[\w:.-]+=["'])|^\[?\w+\(\w+=\S/i;
const NESTED_ELEMENTS = /^<([\w:.-]{2,40})>\s*<\w[^]*<\/[\w:.-]+>\s*<\/\1>$/;

/** Often an error page that was saved in place of a transcript. */
export const unknownMarkup: TranscriptFormat = {
  name: 'HTML or XML',
  recognizes: ({ firstLines, text }) =>
    MARKUP_START.test(firstLines[0] ?? '') ||
    (firstLines[0]?.[0] === '<' &&
      NESTED_ELEMENTS.test(text.slice(0, 200).trimStart() + text.slice(200).slice(-200).trimEnd())),
  read() {
    throw new InputError('This kind of markup is not read. Save the transcript as text, SRT or WebVTT.');
  },
};

export const unknownTimedText: TranscriptFormat = {
  name: 'Timed text',
  recognizes: ({ firstLines }) => hasUnparsedTimes(firstLines),
  read() {
    throw createUnparsedTimesError();
  },
};
