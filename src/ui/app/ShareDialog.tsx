import { Copy, Download } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { describeSettings } from '../../core/export/describe-settings';
import { MAX_SHAREABLE_LINK_LENGTH, serializeSettingsFragment } from '../../core/serialization/link';
import { serializeSettingsFile } from '../../core/serialization/stored-settings';
import { MAX_LINKED_TEXT_LENGTH, serializeTextsFragment } from '../../core/serialization/word-link';
import type { Study } from '../../core/model/study';
import { isPastedStudy } from '../../state/import/paste-boxes';
import { formatQuantity, formatCount } from '../../core/utils/format';
import { isBlankStudy, useWorkspace } from '../../state/workspace';
import { Button } from '../controls/Button';
import { Callout } from '../controls/Callout';
import { Dialog } from '../controls/Dialog';
import { downloadFile } from '../controls/download';
import { Checkbox } from '../controls/fields';
import { downloadStudyFile } from '../library/export-study';
import styles from './App.module.css';

/** Returns a status message, because a page served over plain HTTP has no clipboard. */
async function copyLink(link: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(link);
    return 'Link copied.';
  } catch {
    return 'The browser did not allow copying. Select the link and copy it.';
  }
}

function isSmallPastedStudy(study: Study): boolean {
  if (!isPastedStudy(study) || isBlankStudy(study)) return false;
  const { reference, hypotheses } = study.recordings[0]!;
  return (
    hypotheses.reduce((sum, hypothesis) => sum + (hypothesis?.text.length ?? 0), reference.text.length) <=
    MAX_LINKED_TEXT_LENGTH
  );
}

export default function ShareDialog({ onClose }: { onClose: () => void }): ReactNode {
  const settings = useWorkspace((workspace) => workspace.settings);
  const study = useWorkspace((workspace) => workspace.study);
  const correctionCount = study.review?.annotations.reduce((sum, { corrections }) => sum + corrections.length, 0) ?? 0;
  const [copyStatus, setCopyStatus] = useState('');
  const [includesTexts, setIncludesTexts] = useState(false);
  const link = useMemo(() => {
    const fragment = includesTexts ? serializeTextsFragment(settings, study) : serializeSettingsFragment(settings);
    return new URL(`#${fragment}`, location.href).href;
  }, [settings, study, includesTexts]);
  const isTooLong = link.length > MAX_SHAREABLE_LINK_LENGTH;
  useEffect(() => void copyLink(link).then(setCopyStatus), [link]);

  return (
    <Dialog
      title="Share these settings"
      onClose={onClose}
      actions={
        <>
          <Button icon={Download} onClick={() => void downloadStudyFile(study, settings)}>
            Study file
          </Button>
          <Button
            variant={isTooLong ? 'primary' : 'plain'}
            icon={Download}
            onClick={() => downloadFile('hearsay-settings.json', serializeSettingsFile(settings), 'application/json')}
          >
            Settings file
          </Button>
          <Button
            variant={isTooLong ? 'plain' : 'primary'}
            icon={Copy}
            onClick={() => void copyLink(link).then(setCopyStatus)}
          >
            Copy link
          </Button>
        </>
      }
    >
      <p>
        This link holds your settings, with any lists and keywords, and{' '}
        {includesTexts ? 'the pasted texts' : 'no transcript'}. The address bar omits lists, keywords, exclusions and
        filters, so send this link instead.
      </p>
      {isSmallPastedStudy(study) && (
        <Checkbox checked={includesTexts} onChange={setIncludesTexts}>
          Include the pasted texts. Anyone with the link can read them, and browser histories keep it.
        </Checkbox>
      )}
      {correctionCount > 0 && !includesTexts && (
        <Callout tone="warning">
          The link does not carry your {formatQuantity(correctionCount, 'correction')} of the references, so the
          original files will give other numbers. Send the study file instead.
        </Callout>
      )}
      <div>
        <input
          aria-label="Link"
          readOnly
          value={link}
          className={styles.link}
          onFocus={(event) => event.target.select()}
        />
        <p role="status" className="muted small">
          {copyStatus}
        </p>
      </div>
      {isTooLong && (
        <Callout tone="warning">
          At {formatCount(link.length)} characters, this link may be cut by mail and chat programs. Send the{' '}
          {includesTexts ? 'study' : 'settings'}
          file instead: dropping it on Hearsay does the same.
        </Callout>
      )}
      <div>
        <h3>What it carries</h3>
        <ul>
          {includesTexts && <li>The pasted texts and the engines’ names</li>}
          {describeSettings(settings).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </div>
      <div hidden={includesTexts}>
        <h3>What it does not carry</h3>
        <p>
          Transcripts, and what you changed in them here: corrections, edits, names, pairing, metadata and how files
          were read. If you changed any of these, only the study file reproduces your numbers. It holds every
          transcript.
        </p>
      </div>
    </Dialog>
  );
}
