import { openDiff } from '../../state/route';
import { useDiffOptions, type DiffFilterSelection } from '../diff/options';

/** Opens one recording's diff at `step`, replacing the diff's filter. */
export type OpenSpeakerDiff = (step?: number, filter?: DiffFilterSelection) => void;

export function createDiffOpener(recording: string, engine: string): OpenSpeakerDiff {
  return (step, filter = {}) => {
    useDiffOptions.setState({ filter, query: '' });
    openDiff({ recording, engine, step });
  };
}
