/** Runs in the page. Times are taken there, so that the test driver's own delays do not count. */
export function installProbe() {
  const waitForPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const isBusy = () => document.querySelector('main[aria-busy=true], main [aria-busy=true]');
  const conditions = {
    cards: () => document.querySelector('main:not([aria-busy=true]) [aria-label="Word error rate"][aria-busy=false]'),
    view: () => !isBusy(),
    idle: () => probe.pendingJobCount === 0 && performance.now() - probe.lastResultTime > 500,
    everything: () => !isBusy() && !document.querySelector('[role=progressbar]'),
  };
  const probe = {
    lastActionTime: 0,
    longestTask: 0,
    pendingJobCount: 0,
    lastResultTime: 0,
    /** Milliseconds from the user's last action until the condition has held and been painted. */
    async waitUntil(condition) {
      do await waitForPaint();
      while (!conditions[condition]());
      return performance.now() - probe.lastActionTime;
    },
  };
  for (const type of ['click', 'input', 'change']) {
    addEventListener(type, () => (probe.lastActionTime = performance.now()), true);
  }
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) probe.longestTask = Math.max(probe.longestTask, duration);
  }).observe({ type: 'longtask' });
  window.Worker = class extends Worker {
    #pendingIds = new Set();
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener('message', ({ data }) => {
        if (this.#pendingIds.delete(data?.id)) probe.pendingJobCount--;
        probe.lastResultTime = performance.now();
      });
    }
    postMessage(message, ...parameters) {
      this.#pendingIds.add(message.id);
      probe.pendingJobCount++;
      super.postMessage(message, ...parameters);
    }
    terminate() {
      probe.pendingJobCount -= this.#pendingIds.size;
      this.#pendingIds.clear();
      super.terminate();
    }
  };
  window.probe = probe;
}
