import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { fetchConcordancePage } from '../../../src/core/analysis/errors/concordance';
import { ChangeInContext } from '../../../src/ui/review/WordChange';
import { createTestPlan, createTestStudy, testRunner } from '../../support/studies';

test('an Arabic line that opens with a Latin word runs from right to left', () => {
  const { container } = render(
    <ChangeInContext
      before="Zoom هو البرنامج "
      referenceText="app"
      hypothesisText="التي"
      after=" نستخدمه"
      language="ar"
    />,
  );
  expect(Array.from(container.querySelectorAll('[dir]'), (node) => node.getAttribute('dir'))).toEqual(['rtl', 'rtl']);
});

test('a context line has its word’s time from an engine if the reference has none', async () => {
  const study = createTestStudy([['one cat', 'one hat']]);
  study.recordings[0]!.hypotheses[0]!.spans = [
    { start: 0, end: 3, startTime: 1, endTime: 2 },
    { start: 4, end: 7, startTime: 65, endTime: 66 },
  ];
  const error = { grouping: 'words', referenceText: 'cat', hypothesisText: 'hat' } as const;
  const { excerpts } = await fetchConcordancePage(testRunner, await createTestPlan(study), error, { page: 0, size: 1 });
  expect(excerpts[0]!.time).toBe(65);
});
