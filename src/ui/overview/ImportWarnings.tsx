import type { ReactNode } from 'react';
import { formatDiagnostic, type Diagnostic } from '../../core/model/diagnostic';
import { formatQuantity } from '../../core/utils/format';
import { navigate } from '../../state/route';
import { Button } from '../controls/Button';
import { Callout } from '../controls/Callout';

const MAX_VISIBLE_WARNINGS = 3;

export function ImportWarnings({ warnings }: { warnings: Diagnostic[] }): ReactNode {
  if (warnings.length === 0) return null;
  return (
    <Callout
      tone="warning"
      actions={<Button onClick={() => navigate({ view: 'transcripts' })}>Check the files</Button>}
    >
      {warnings.slice(0, MAX_VISIBLE_WARNINGS).map((warning, index) => (
        <p key={index}>{formatDiagnostic(warning)}</p>
      ))}
      {warnings.length > MAX_VISIBLE_WARNINGS && (
        <p>And {formatQuantity(warnings.length - MAX_VISIBLE_WARNINGS, 'more warning')}.</p>
      )}
    </Callout>
  );
}
