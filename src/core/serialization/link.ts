import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { InputError } from '../utils/input-error';
import { hashText } from '../utils/hash';
import { formatList } from '../utils/format';
import { DEFAULT_SETTINGS, type Settings } from '../model/settings';
import { parseStoredSettings, checkSettingsVersion, toStoredSettings, type ParsedSettings } from './stored-settings';

/** Mail and chat programs break or refuse links longer than this. */
export const MAX_SHAREABLE_LINK_LENGTH = 2000;

/** Bounds the decompressed size of each compressed field. */
const MAX_DECOMPRESSED_BYTES = 1 << 24;

const BASE64URL = { alphabet: 'base64url' } as const;

const MESSAGE_SUBJECT = 'This link';
export const CORRUPT_LINK_MESSAGE = `${MESSAGE_SUBJECT} is damaged or was cut short. Ask for it again, or for a settings file.`;

/**
 * What to call each setting that holds the user's own text, which may quote or identify a recording. Null marks one
 * that holds only values that Hearsay defines.
 */
const PRIVATE_FIELD_LABELS: Record<keyof Settings, string | null> = {
  rules: null,
  language: null,
  languageColumn: 'the language column',
  replacements: 'word lists',
  equivalents: 'word lists',
  ignored: 'word lists',
  loanwords: 'word lists',
  letters: 'word lists',
  counted: 'word lists',
  keptLabels: 'labels scored as speech',
  tagOverrides: 'choices about tags',
  segmentation: null,
  joinColumn: 'the column that joins rows',
  missing: null,
  excludedEngines: 'engines set aside',
  excludedRecordings: 'excluded recordings',
  filters: 'filters',
  characterUnit: null,
  countInventedSentences: null,
  functionWordWeight: null,
  tcpwerCollar: null,
  derCollar: null,
  combinedMetrics: null,
  leadMetrics: null,
  keywordGroups: 'keywords',
};

const PRIVATE_FIELDS = (Object.keys(PRIVATE_FIELD_LABELS) as (keyof Settings)[]).filter(
  (field) => PRIVATE_FIELD_LABELS[field] !== null,
);

export interface OpenedLink extends ParsedSettings {
  /** Set if the link omits settings. `studyId` is the study that was open, or empty in a report's link. */
  omission?: { studyId: string };
}

/** `settings` with every setting that the address bar omits taken from `source`. */
export function replacePrivateSettings(settings: Settings, source: Settings): Settings {
  return { ...settings, ...Object.fromEntries(PRIVATE_FIELDS.map((field) => [field, source[field]])) };
}

function computeChecksum(fields: URLSearchParams): string {
  const names = ['v', 'lists', 'rules', 'language', 'more', ...(fields.has('omits') ? ['omits', 'study'] : [])];
  return hashText(names.map((name) => fields.get(name) ?? '').join('\n')).toString(36);
}

function compressText(text: string): string {
  return deflateSync(strToU8(text)).toBase64({ ...BASE64URL, omitPadding: true });
}

type AttachmentName = 'word' | 'texts';

/**
 * Returns the URL fragment, without "#". Rules and language stay readable; other settings are compressed into `more`.
 * Each of `attachments` has its own checksum, so that a release that ignores it still accepts `check`.
 */
export function serializeSettingsFragment(
  settings: Settings,
  attachments: Partial<Record<AttachmentName, string>> = {},
): string {
  const fields = Object.entries(attachments).map(([name, text]) => {
    const compressed = compressText(text);
    return [name, `${compressed}.${hashText(compressed).toString(36)}`];
  });
  return encodeFragment(settings, Object.fromEntries(fields));
}

/**
 * The fragment for the address bar, which browsers record and sync. It has none of the user's text: `omits` names the
 * settings that were left out, and `study` is the random `studyId`, by which this browser recognizes its own address.
 */
export function createAddressFragment(settings: Settings, studyId: string): string {
  const { settings: changedSettings } = toStoredSettings(settings);
  const omits = PRIVATE_FIELDS.filter((field) => field in changedSettings).join('.');
  return encodeFragment(replacePrivateSettings(settings, DEFAULT_SETTINGS), omits ? { omits, study: studyId } : {});
}

/** The fragment of `redactedSettings`, with `omits` naming each setting in which it differs from `settings`. */
export function serializeRedactedFragment(settings: Settings, redactedSettings: Settings): string {
  const omits = PRIVATE_FIELDS.filter(
    (field) => JSON.stringify(settings[field]) !== JSON.stringify(redactedSettings[field]),
  ).join('.');
  return encodeFragment(redactedSettings, omits ? { omits } : {});
}

function encodeFragment(settings: Settings, extraFields: Record<string, string>): string {
  const { version, rulesVersion, settings: stored } = toStoredSettings(settings);
  const { rules = [], language, ...otherSettings } = stored;
  const fields = new URLSearchParams({ v: String(version), lists: String(rulesVersion), rules: rules.join('.') });
  if (language) fields.set('language', language);
  if (Object.keys(otherSettings).length > 0) fields.set('more', compressText(JSON.stringify(otherSettings)));
  for (const [name, value] of Object.entries(extraFields)) fields.set(name, value);
  fields.set('check', computeChecksum(fields));
  return fields.toString();
}

function decompressField<Value>(compressed: string, parse: (text: string) => Value): Value {
  try {
    return parse(
      strFromU8(
        inflateSync(Uint8Array.fromBase64(compressed, BASE64URL), { out: new Uint8Array(MAX_DECOMPRESSED_BYTES) }),
      ),
    );
  } catch {
    throw new InputError(CORRUPT_LINK_MESSAGE);
  }
}

function parseFields(link: string): URLSearchParams {
  return new URLSearchParams(link.slice(link.indexOf('#') + 1).trim());
}

/** Returns null if `link` has no field `name`. */
export function readLinkAttachment(link: string, name: AttachmentName): string | null {
  const value = parseFields(link).get(name);
  if (value === null) return null;
  const [compressed = '', checksum] = value.split('.');
  if (checksum !== hashText(compressed).toString(36)) throw new InputError(CORRUPT_LINK_MESSAGE);
  return decompressField(compressed, String);
}

function describeOmission(omits: string, source: string): string {
  const labels = omits
    .split('.')
    .map((name) => PRIVATE_FIELDS.find((field) => field === name))
    .map((field) => (field ? PRIVATE_FIELD_LABELS[field]! : 'other settings'));
  return `${MESSAGE_SUBJECT} was copied from ${source}, which omits ${formatList([...new Set(labels)], Infinity)}, so scores may differ from its author’s. Ask for a link made with Share.`;
}

/** Parses a full URL or only its fragment. */
export function parseSettingsLink(link: string): OpenedLink {
  const fields = parseFields(link);
  const version = Number(fields.get('v'));
  checkSettingsVersion(version, MESSAGE_SUBJECT);
  if (fields.get('check') !== computeChecksum(fields)) throw new InputError(CORRUPT_LINK_MESSAGE);
  const otherSettings = fields.get('more');
  const settings = {
    ...(otherSettings === null ? {} : decompressField<object>(otherSettings, JSON.parse)),
    rules: (fields.get('rules') ?? '').split('.').filter(Boolean),
    language: fields.get('language'),
  };
  const opened = parseStoredSettings({ version, rulesVersion: Number(fields.get('lists')), settings }, MESSAGE_SUBJECT);
  const omits = fields.get('omits');
  if (omits === null) return opened;
  const source = fields.has('study') ? 'the address bar' : 'a report without quotes';
  const warning = [describeOmission(omits, source), opened.warning].filter(Boolean).join(' ');
  return { ...opened, warning, omission: { studyId: fields.get('study') ?? '' } };
}
