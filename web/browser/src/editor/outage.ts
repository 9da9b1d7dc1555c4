import { showFailure } from "../page";
import { messageOf, Outage } from "../server";

const probeMillis = 2000;

/** Shows why a request failed. If the server was down, the notice goes by itself when that is back. */
export class FailureNotice {
  private timer = 0;

  constructor(
    private readonly form: HTMLFormElement,
    private readonly onRecovery: () => void,
  ) {}

  show(error: unknown): void {
    this.clear();
    showFailure(this.form, messageOf(error));
    if (error instanceof Outage) this.watch();
  }

  clear(): void {
    clearTimeout(this.timer);
    this.timer = 0;
    showFailure(this.form);
  }

  /** Call this on any answer. A refusal's notice stays, since it may be about something else. */
  answered(): void {
    if (this.timer) this.clear();
  }

  private watch(): void {
    const timer = (this.timer = setTimeout(async () => {
      const signal = AbortSignal.timeout(probeMillis);
      const up = await fetch("/healthz", { cache: "no-store", signal }).then(({ ok }) => ok, () => false);
      if (timer !== this.timer) return;
      if (!up) return this.watch();
      this.clear();
      this.onRecovery();
    }, probeMillis));
  }
}
