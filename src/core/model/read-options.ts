export interface ReadOptions {
  encoding?: string;
  tiers?: string[];
  /** Reads the file as plain text, without format detection. */
  plain?: boolean;
  /** Treats `Name:` in captions and documents as speech. */
  keepLabels?: boolean;
  /** For JSON in an unknown layout: paths such as `items[].words`. The first that the file has is read. */
  textFields?: string[];
  /** Reads a table that Hearsay exported, which is otherwise set aside. */
  readExports?: boolean;
}

export interface TierSummary {
  name: string;
  sample: string;
  isSelected: boolean;
}

/** A field of JSON in an unknown layout that could hold the transcript. */
export interface TextFieldSummary {
  path: string;
  sample: string;
}
