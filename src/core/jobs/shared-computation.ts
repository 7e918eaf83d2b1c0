/** A computation with several callers. It is aborted when every caller has aborted before it settles. */
export class SharedComputation<Result> {
  readonly #abortController = new AbortController();
  readonly #result: Promise<Result>;
  #callerCount = 0;
  #isFulfilled = false;

  constructor(compute: (signal: AbortSignal) => Promise<Result>) {
    this.#result = compute(this.#abortController.signal);
    this.#result.then(
      () => (this.#isFulfilled = true),
      (error: unknown) => this.#abortController.abort(error),
    );
  }

  /** False once it has failed or been aborted. */
  get isReusable(): boolean {
    return this.#isFulfilled || !this.#abortController.signal.aborted;
  }

  /** Waits for the result, or rejects when `signal` aborts. */
  async waitForResult(signal?: AbortSignal): Promise<Result> {
    const { promise: aborted, reject } = Promise.withResolvers<never>();
    const onAbort = (): void => {
      reject(signal!.reason);
      if (--this.#callerCount === 0) this.#abortController.abort(signal!.reason);
    };
    this.#callerCount++;
    signal?.addEventListener('abort', onAbort, { once: true });
    try {
      return await Promise.race([this.#result, aborted]);
    } finally {
      signal?.removeEventListener('abort', onAbort);
    }
  }
}
