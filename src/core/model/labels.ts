import { abbreviateNames } from '../utils/abbreviate';
import { memoizeByReference } from '../utils/memoize';
import type { Engine, PlannedEngine } from './study';

const MAX_ENGINE_LABEL_LENGTH = 24;
const MAX_RECORDING_LABEL_LENGTH = 24;
/** Recording ids are abbreviated in blocks on demand, so that the cost is independent of the study's size. */
const RECORDING_BLOCK_SIZE = 500;

/** Returns each engine with its index, and with a `shortName` if the user set one or its name is long. */
export function toPlannedEngines(engines: readonly Engine[]): PlannedEngine[] {
  const abbreviations = abbreviateNames(
    engines.map(({ name }) => name),
    MAX_ENGINE_LABEL_LENGTH,
  );
  return engines.map(({ name, shortName }, index) => {
    const label = shortName || abbreviations[index]!;
    return label === name ? { name, index } : { name, index, shortName: label };
  });
}

/** The text that identifies an engine in tables and charts. */
export function getEngineLabel({ name, shortName }: Pick<PlannedEngine, 'name' | 'shortName'>): string {
  return shortName ?? name;
}

const getLabelBlocks = memoizeByReference((_recordings: readonly { id: string }[]) => new Map<number, string[]>());

/** The id of `recordings[index]`, abbreviated if it is long. */
export function getRecordingLabel(recordings: readonly { id: string }[], index: number): string {
  const offset = index % RECORDING_BLOCK_SIZE;
  return getLabelBlocks(recordings).getOrInsertComputed(index - offset, (start) =>
    abbreviateNames(
      // The first and last ids join every block, so that a prefix that distinguishes blocks is kept.
      [...recordings.slice(start, start + RECORDING_BLOCK_SIZE), recordings[0]!, recordings.at(-1)!].map(
        ({ id }) => id,
      ),
      MAX_RECORDING_LABEL_LENGTH,
    ),
  )[offset]!;
}
