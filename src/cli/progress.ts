/** Shorter work shows no progress. */
const DELAY_MILLISECONDS = 1000;
const REDRAW_INTERVAL_MILLISECONDS = 100;
const ERASE_LINE = '\r\u001b[K';

type ProgressStream = Pick<NodeJS.WriteStream, 'isTTY'> & { write(text: string): unknown };

/** One line that shows the current stage of the work. It writes nothing unless `stream` is a terminal. */
export class ProgressLine {
  readonly #stream: ProgressStream;
  #timer: NodeJS.Timeout | undefined;
  #startTime = 0;
  #nextDrawTime = Infinity;
  #stage = '';
  #fraction = 0;
  #isVisible = false;

  constructor(stream: ProgressStream) {
    this.#stream = stream;
  }

  get isActive(): boolean {
    return this.#timer !== undefined;
  }

  start(): void {
    if (!this.#stream.isTTY || process.env.TERM === 'dumb') return;
    this.#startTime = performance.now();
    this.#nextDrawTime = this.#startTime + DELAY_MILLISECONDS;
    this.#timer = setInterval(() => this.#draw(), REDRAW_INTERVAL_MILLISECONDS).unref();
  }

  /** Also redraws, because the timer cannot fire during synchronous work. */
  update(stage: string, fraction: number): void {
    [this.#stage, this.#fraction] = [stage, fraction];
    this.#draw();
  }

  /** Erases the line, so that other text can be printed. The next redraw restores it. */
  erase(): void {
    if (this.#isVisible) this.#stream.write(ERASE_LINE);
    this.#isVisible = false;
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#nextDrawTime = Infinity;
    this.erase();
  }

  #draw(): void {
    const now = performance.now();
    if (now < this.#nextDrawTime || !this.#stage) return;
    this.#nextDrawTime = now + REDRAW_INTERVAL_MILLISECONDS;
    this.#isVisible = true;
    const percentage = this.#fraction > 0 && this.#fraction < 1 ? ` ${Math.floor(100 * this.#fraction)}%` : '';
    const seconds = Math.floor((now - this.#startTime) / 1000);
    this.#stream.write(`${ERASE_LINE}${this.#stage}${percentage} (${seconds} s)`);
  }
}

/** The command's progress, on standard error. */
export const progress = new ProgressLine(process.stderr);
