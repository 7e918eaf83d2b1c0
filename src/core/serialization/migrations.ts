import * as v from 'valibot';
import { createWarning, EXCERPT_PLACEHOLDER, type Diagnostic } from '../model/diagnostic';

/** Matches the file content in a version 1 warning: tier names, unmatched metadata keys, or a quotation. */
const VERSION_1_EXCERPT =
  /(?<=(?:^|: )Read from )".*"(?=\.$)|(?<=(?:^|: )No recording is called ).*(?=, so that metadata)|(?<=“).*(?=”)/s;

/** Lossless: `formatDiagnostic` of the result is `text`. */
function parseVersion1Warning(text: string): Diagnostic {
  const match = VERSION_1_EXCERPT.exec(text);
  if (!match) return createWarning('migrated', text);
  // The placeholder must be the last one in the message, so the excerpt extends over any later one.
  const end = Math.max(match.index + match[0].length, text.lastIndexOf(EXCERPT_PLACEHOLDER) + 1);
  const message = text.slice(0, match.index) + EXCERPT_PLACEHOLDER + text.slice(end);
  return createWarning('migrated', message, text.slice(match.index, end));
}

const version1Warnings = v.array(v.pipe(v.string(), v.transform(parseVersion1Warning)));

/** Renames the keys of an object that `newNames` lists. Other keys, and values that are not objects, pass through. */
export function renameKeys(value: unknown, newNames: Record<string, string>): unknown {
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [Object.hasOwn(newNames, key) ? newNames[key] : key, field]),
  );
}

/** Returns a schema that applies `renameKeys`, and then `entries` to the renamed fields. */
function createObjectMigration(newNames: Record<string, string>, entries: v.ObjectEntries = {}): v.GenericSchema {
  return v.pipe(
    v.unknown(),
    v.transform((value) => renameKeys(value, newNames)),
    v.looseObject(entries),
  );
}

const version1FileReport = createObjectMigration(
  { choices: 'options' },
  {
    status: v.pipe(
      v.string(),
      v.transform((status) => (status === 'stray' ? 'ignored' : status)),
    ),
    notes: version1Warnings,
    tiers: v.optional(v.array(createObjectMigration({ chosen: 'isSelected' }))),
  },
);

const version1Annotations = v.looseObject({
  notes: v.array(createObjectMigration({ said: 'referenceText', heard: 'hypothesisText' })),
});

/** Renames the lists of a version 1 study. `fileReport` and `annotations` convert their items. */
function createVersion1Migration(
  fileReport: v.GenericSchema,
  annotations: v.GenericSchema,
  entries: v.ObjectEntries,
): v.GenericSchema {
  return createObjectMigration(
    { intake: 'importState', loan: 'settingsOverride' },
    {
      ...entries,
      importState: v.optional(
        createObjectMigration({ leftovers: 'unpairedTranscripts' }, { files: v.array(fileReport) }),
      ),
      review: v.optional(createObjectMigration({ sheets: 'annotations' }, { annotations: v.array(annotations) })),
    },
  );
}

/**
 * The entry at index `i` converts version `i + 1` to the next, and passes through the fields that it does not name.
 * `head` is the database's head chunk, whose lists hold chunk keys; `study` applies after those chunks are loaded.
 */
const MIGRATIONS: readonly Record<'study' | 'head', v.GenericSchema>[] = [
  {
    study: createVersion1Migration(version1FileReport, version1Annotations, { warnings: version1Warnings }),
    head: createVersion1Migration(v.string(), v.string(), {
      settingsOverride: v.nullable(createObjectMigration({ own: 'userSettings', lent: 'externalSettings' })),
    }),
  },
];

/** The version of a study's stored form, in study files and in the browser's database. */
export const STUDY_VERSION = MIGRATIONS.length + 1;

/** Converts a record stored as `version` to `STUDY_VERSION`. On failure, `issues` has the path of the invalid field. */
export function migrateRecord(
  kind: 'study' | 'head',
  record: unknown,
  version: number,
): v.SafeParseResult<v.GenericSchema> {
  let result: v.SafeParseResult<v.GenericSchema> = v.safeParse(v.unknown(), record);
  for (const migration of MIGRATIONS.slice(version - 1))
    if (result.success) result = v.safeParse(migration[kind], result.output, { abortEarly: true });
  return result;
}
