const TIME_SLICE_MILLISECONDS = 12;

const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => void };

/**
 * A browser uses a `MessageChannel`, because timers are throttled in a hidden tab. In Node its first message event
 * would load undici, which takes longer than scoring a short pair.
 */
function waitForNextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (setImmediate) return setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', () => resolve(port1.close()));
    port1.start();
    port2.postMessage(null);
  });
}

/**
 * Returns a function that yields to the event loop when the time slice has elapsed, and throws once `signal` is
 * aborted.
 */
export function createTimeSlicer(signal?: AbortSignal): () => Promise<void> {
  let sliceStart = performance.now();
  return async () => {
    if (performance.now() - sliceStart > TIME_SLICE_MILLISECONDS) {
      await waitForNextTask();
      sliceStart = performance.now();
    }
    signal?.throwIfAborted();
  };
}
