import { useMemo, type ReactNode } from 'react';
import {
  describeScriptMismatch,
  findScriptMismatches,
  OTHER_SCRIPT_CONSEQUENCE,
} from '../../core/comparison/script-mismatches';
import type { Scores } from '../../core/metrics/scores';
import { openDiff } from '../../state/route';
import { Button } from '../controls/Button';
import { Callout } from '../controls/Callout';

export function ScriptNotice({ scores: { plan } }: { scores: Scores }): ReactNode {
  const mismatches = useMemo(() => findScriptMismatches(plan), [plan]);
  if (mismatches.length === 0) return null;
  return (
    <Callout tone="warning">
      {mismatches.map((mismatch) => {
        const engine = mismatch.engine.name;
        return (
          <p key={engine}>
            <strong>
              <bdi>{engine}</bdi>
            </strong>{' '}
            {describeScriptMismatch(mismatch)}{' '}
            <Button
              variant="link"
              aria-label={`See one from ${engine}`}
              onClick={() => openDiff({ engine, recording: mismatch.recordings[0] })}
            >
              See one
            </Button>
          </p>
        );
      })}
      <p>{OTHER_SCRIPT_CONSEQUENCE}</p>
    </Callout>
  );
}
