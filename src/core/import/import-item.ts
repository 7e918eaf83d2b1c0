import type { Utterance } from '../formats/format';
import type { Transcript } from '../model/study';
import type { FileReport, ImportedTable } from '../model/import-state';
import type { FileAssignment } from './file-assignment';

/**
 * A parsed file being converted to an `ImportedTable`. A table that names its roles has `table` set; the others need an
 * `assignment`.
 */
export interface ImportItem {
  report: FileReport;
  /** Replaces the report's path in pairing. */
  layoutPath?: string;
  singleTranscript?: Transcript;
  utterances?: Utterance[];
  /** The alternative parse of `utterances` in which the ids are words of the transcript. */
  prose?: Transcript;
  /** Set for a file that gives the classes of another file's entity tags. */
  entityClassById?: ReadonlyMap<string, string>;
  assignment?: FileAssignment;
  table?: ImportedTable;
  /** The name of the table's test set, in an import of several. */
  testSet?: string;
}
