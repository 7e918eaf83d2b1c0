import type { ReactNode } from 'react';
import { editLabeling } from '../../state/labeling';
import { Section } from '../controls/Section';
import { NameForm } from './NameForm';

export function switchReviewer(name: string): void {
  editLabeling('changing the reviewer', (labeling) => ({ ...labeling, activeReviewer: name }));
}

export function ReviewerForm(): ReactNode {
  return (
    <Section
      title="Label a sample of errors"
      description="Draw errors at random, give each a label with one key, and see what each engine’s errors are made of. Your name tells your labels from a colleague’s."
    >
      <NameForm label="Your name" submitLabel="Start" variant="primary" onSubmit={switchReviewer} />
    </Section>
  );
}
