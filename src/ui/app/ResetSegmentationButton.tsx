import type { ReactNode } from 'react';
import { changeSettings } from '../../state/workspace';
import { Button } from '../controls/Button';

export function ResetSegmentationButton(): ReactNode {
  return <Button onClick={() => changeSettings('scoring as given', { segmentation: 'given' })}>Score as given</Button>;
}
