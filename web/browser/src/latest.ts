import { Refusal } from "./server";

/**
 * Runs a request once input has been quiet for a while, and drops the answer if more input has come since.
 * When the server asks for a pause, it takes it and tries again.
 */
export class Latest<T> {
  private timer = 0;
  private running?: AbortController;
  private pausedUntil = 0;

  constructor(
    private readonly quietMillis: number,
    private readonly ask: (signal: AbortSignal) => Promise<T>,
    private readonly show: (answer: T) => void,
    private readonly fail: (error: unknown) => void,
  ) {}

  schedule(delay = this.quietMillis): void {
    this.cancel();
    this.timer = setTimeout(() => void this.run(), Math.max(delay, this.pausedUntil - Date.now()));
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.running?.abort();
  }

  private async run(): Promise<void> {
    const { signal } = (this.running = new AbortController());
    try {
      const answer = await this.ask(signal);
      if (!signal.aborted) this.show(answer);
    } catch (error) {
      if (signal.aborted) return;
      this.fail(error);
      if (error instanceof Refusal && error.retryAfter > 0) {
        this.pausedUntil = Date.now() + error.retryAfter * 1000;
        this.schedule();
      }
    }
  }
}
