import { withSettingsOverride } from './override-tracking';
import type { StudySnapshot } from './study-snapshot';

/** Compares JSON data. Shared objects are not traversed, and an `undefined` property equals a missing one. */
function isDeepEqual(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (typeof first !== 'object' || typeof second !== 'object' || first === null || second === null) return false;
  return [...new Set([...Object.keys(first), ...Object.keys(second)])].every((key) =>
    isDeepEqual(Reflect.get(first, key), Reflect.get(second, key)),
  );
}

/**
 * Three-way merge of a study's name, settings and content, each as a unit. Returns null if `local` and `remote` both
 * changed one unit, differently. With a null `base`, any difference is a conflict. Units that `remote` did not change
 * keep their identity.
 */
export function mergeSnapshots(
  base: StudySnapshot | null,
  local: StudySnapshot,
  remote: StudySnapshot,
): StudySnapshot | null {
  const selectSource = (getUnit: (snapshot: StudySnapshot) => unknown): StudySnapshot | null => {
    const isSame = (first: StudySnapshot | null, second: StudySnapshot): boolean =>
      first !== null && isDeepEqual(getUnit(first), getUnit(second));
    if (isSame(local, remote)) return local;
    if (isSame(base, local)) return remote;
    return isSame(base, remote) ? local : null;
  };
  const nameSource = selectSource(({ study }) => study.name);
  const contentSource = selectSource(({ study }) => ({ ...study, name: undefined }));
  const settingsSource = selectSource(({ settings, settingsOverride }) => [settings, settingsOverride]);
  if (!nameSource || !contentSource || !settingsSource) return null;
  const { name } = nameSource.study;
  return {
    study: name === contentSource.study.name ? contentSource.study : { ...contentSource.study, name },
    settings:
      settingsSource === local ? local.settings : withSettingsOverride(remote.settings, remote.settingsOverride),
    settingsOverride: settingsSource.settingsOverride,
    isUnmodified: local.isUnmodified && remote.isUnmodified,
  };
}

/** Says whether `first` and `second` differ in nothing but the study's name. */
export function isSameExceptName(first: StudySnapshot, second: StudySnapshot): boolean {
  return first.settings === second.settings && isDeepEqual({ ...first.study, name: second.study.name }, second.study);
}
