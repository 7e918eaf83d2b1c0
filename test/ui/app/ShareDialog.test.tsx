import { readFileSync } from 'node:fs';
import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { parseSettingsLink } from '../../../src/core/serialization/link';
import { parseStudyFile } from '../../../src/core/serialization/study-file';
import { useWorkspace } from '../../../src/state/workspace';
import ShareDialog from '../../../src/ui/app/ShareDialog';

const { study, settings } = parseStudyFile(readFileSync('test/fixtures/stored/1/study.hearsay.json', 'utf8'), 'sample');

test.each([true, false])(
  'the link has every setting, and a warning shows with corrections: %s',
  async (hasCorrections) => {
    useWorkspace.setState({ study: { ...study, review: hasCorrections ? study.review : undefined }, settings });
    render(<ShareDialog onClose={() => {}} />);
    await screen.findByText(/Link copied|did not allow copying/);
    expect(parseSettingsLink(screen.getByLabelText<HTMLInputElement>('Link').value)).toEqual({ settings });
    expect(screen.queryByText(/does not carry your \d+ correction/) !== null).toBe(hasCorrections);
  },
);
