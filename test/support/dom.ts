import '@testing-library/jest-dom/vitest';
import { cleanup } from '@testing-library/react';
import { afterEach, vi } from 'vitest';

// jsdom has no workers, so components run their jobs on the test's thread.
vi.mock('../../src/state/browser-pool', async () => ({ browserPool: (await import('./studies')).localPool }));

HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
Element.prototype.scrollIntoView = () => {};
vi.stubGlobal(
  'ResizeObserver',
  class {
    observe() {}
    unobserve() {}
    disconnect() {}
  },
);

afterEach(async () => {
  cleanup();
  (await import('../../src/state/view-state')).restoreViewState();
});
