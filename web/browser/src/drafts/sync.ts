import { callAPI, Outage, Refusal } from "../server";
import type { Draft } from "./draft";
import { ownerIsLoggedIn } from "./owner";
import { isOpen, type Version } from "./version";

const quietMillis = 1000;
const retryMillis = 10_000;
/** A request that is to outlive its page may have no more than 64 KiB. */
const maxPartingLength = 16_000;

/** A version as the API has it. */
export type ServerVersion = Omit<Version, "savedAt"> & { saved_at: string };

export const fromServer = ({ id, text, base, revision, closed, saved_at }: ServerVersion): Version =>
  ({ id, text, base, revision, closed, savedAt: Date.parse(saved_at) });

/** Copies a draft's versions to the server, and fetches those of the user's other devices. */
export class Sync {
  /** Why the last copy failed. */
  trouble = "";
  private timer = 0;
  private running = false;

  constructor(
    private readonly draft: Draft,
    private readonly subject: string,
    private readonly csrf: string,
    private readonly onProgress: () => void,
  ) {
    draft.addEventListener("change", () => this.schedule(quietMillis));
    addEventListener("online", () => this.schedule(0));
    addEventListener("pagehide", () => this.part());
  }

  get done(): boolean {
    return this.waiting().length === 0;
  }

  async pull(): Promise<void> {
    const path = `me/drafts?subject=${encodeURIComponent(this.subject)}`;
    const { drafts } = (await (await callAPI(path, this.csrf)).json()) as { drafts: ServerVersion[] };
    drafts.forEach((version) => this.draft.shelf.merge(fromServer(version)));
    this.draft.changed();
  }

  /** A guest's text reaches the account only when the user takes it up. Closed versions go first, as they make room. */
  private waiting(): Version[] {
    const inHand = this.draft.inHand().map(({ id }) => id);
    const all = this.draft.shelf.list().filter((v) => (!v.byGuest || inHand.includes(v.id)) && !this.draft.shelf.isUploaded(v));
    return all.reverse().sort((a, b) => Number(isOpen(a)) - Number(isOpen(b)));
  }

  /** Steady typing does not put it off. */
  private schedule(delay: number): void {
    if (this.timer || this.running || this.done) return;
    this.timer = setTimeout(() => void this.push(), delay);
  }

  private async push(): Promise<void> {
    [this.timer, this.running] = [0, true];
    let trouble = "";
    try {
      if (!(await ownerIsLoggedIn())) throw new Refusal("Your login has ended.");
      for (const version of this.waiting()) await this.upload(version).catch((error: unknown) => (trouble = this.refused(version, error) || trouble));
      await this.pull();
    } catch (error) {
      trouble = error instanceof Refusal ? error.message : "The server cannot be reached.";
    }
    [this.running, this.trouble] = [false, trouble];
    this.schedule(trouble ? retryMillis : quietMillis);
    this.onProgress();
  }

  /** Returns why an open version was refused. A closed one that the server will never take is given up on. */
  private refused(version: Version, error: unknown): string {
    if (!(error instanceof Refusal) || error instanceof Outage || error.retryAfter > 0) throw error;
    if (isOpen(version)) return error.message;
    this.draft.shelf.markUploaded(version);
    return "";
  }

  private part(): void {
    if (this.trouble) return;
    for (const version of this.waiting().filter(({ text }) => text.length <= maxPartingLength)) {
      // If this fails, it goes when the page is next opened.
      this.upload(version, true).catch(() => {});
    }
  }

  private async upload(version: Version, keepalive = false): Promise<void> {
    const { id, text, base, revision, closed } = version;
    const body = JSON.stringify({ subject: this.subject, text, base, revision, closed });
    await callAPI(`me/drafts/${id}`, this.csrf, { method: "PUT", body, keepalive });
    this.draft.shelf.markUploaded(version);
  }
}
