import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../controls/Button';
import { createLazyComponent } from '../controls/lazy-component';

const ExportDialog = createLazyComponent(() => import('./ExportDialog'));

export function ExportButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" icon={Download} onClick={() => setOpen(true)}>
        <span>Export</span>
      </Button>
      {isOpen && <ExportDialog onClose={() => setOpen(false)} />}
    </>
  );
}
