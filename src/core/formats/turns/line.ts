/** A line of a text, document or caption file, with the fields that have been parsed out of it so far. */
export interface TurnLine {
  /** Empty once the whole line has been parsed as a time or a speaker. */
  text: string;
  speaker?: string;
  startTime?: number;
  endTime?: number;
  /** The line is not the first of its cue. */
  continuesCue?: boolean;
}

export const SENTENCE_END = /[.?!…。？！।؟]["'”’»」)]?$/u;

/** The names of fields in a title block, which have the shape of speaker labels. */
export const TITLE_FIELD =
  /^(?:title|date|time|duration|length|file(?: ?name)?|audio(?: file)?|project|interview|meeting|recording|subject|topic|location|participants|attendees|speakers|transcri\w+(?: by)?)$/i;
