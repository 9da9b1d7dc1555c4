import { button, make } from "../page";
import { localTime } from "../times";
import type { Draft } from "./draft";
import type { Sync } from "./sync";
import { isOpen, type Version } from "./version";

export interface PanelOptions {
  /** Words a version's text for reading. */
  describe: (text: string) => string;
  /** A form's draft can be discarded, and may be taken for sent. The editor has Reset and a verdict. */
  isForm: boolean;
}

/** Shows where a draft is kept, asks about versions that differ, and lists the recent ones. */
export class Panel {
  readonly question = make("div", "draft-question notice warning");
  readonly footer = make("div", "draft-footer");
  sync?: Sync;

  private readonly status = make("span", "draft-status");
  private readonly recent = make("ol", "draft-list plain-list");
  private readonly discard = button("Discard draft", "quiet", () => this.draft.discard());
  private readonly toggle = button("Recent drafts", "quiet", () => this.showRecent(this.toggle.ariaExpanded !== "true"));
  private listed = "";

  constructor(
    private readonly draft: Draft,
    private readonly options: PanelOptions,
  ) {
    this.question.role = "status";
    this.footer.append(make("div", "draft-line", this.status, make("span", "nowrap", this.discard, this.toggle)), this.recent);
    this.showRecent(false);
    draft.addEventListener("change", () => this.update());
  }

  update(): void {
    const others = this.draft.others();
    const rivals = others.filter(isOpen);
    this.status.textContent = this.whereKept();
    this.discard.hidden = !this.options.isForm || !this.draft.canDiscard;
    this.toggle.hidden = others.length === 0;
    this.footer.hidden = this.toggle.hidden && !this.status.textContent;
    this.question.hidden = rivals.length === 0;
    if (this.toggle.hidden) this.showRecent(false);

    // Buttons are left alone unless they must change, as one may be under the pointer.
    const listed = others.map(({ id, revision, closed }) => [id, revision, closed]).join();
    if (listed === this.listed) return;
    this.listed = listed;
    this.recent.replaceChildren(...others.map((version) => this.item(version, () => this.draft.replace(version.text))));
    this.question.replaceChildren(...(rivals.length > 0 ? [this.ask(rivals)] : []));
  }

  private whereKept(): string {
    if (this.draft.atRisk) return "This browser cannot keep your draft. Do not close the page.";
    if (this.draft.inHand().length === 0) return "";
    if (this.sync?.trouble && !this.sync.done) return `Draft saved in this browser only. ${this.sync.trouble}`;
    return `Draft saved ${this.sync?.done ? "to your account" : "in this browser"}${this.options.isForm ? ", but not sent" : ""}`;
  }

  private ask(rivals: Version[]): HTMLElement {
    const headline = rivals.length === 1 ? "You have another version of this." : `You have ${rivals.length} other versions of this.`;
    const items = rivals.map((version) => this.item(version, () => this.draft.choose(version.text)));
    return make("div", "",
      make("p", "", make("strong", "", headline), " Whichever you choose, nothing is lost: see Recent drafts."),
      make("ol", "draft-list plain-list", ...items),
      make("div", "row", button("Keep what I have", "", () => this.draft.choose())),
    );
  }

  private item(version: Version, use: () => void): HTMLElement {
    const when = `Typed ${localTime(version.savedAt)}${version.byGuest ? ", before logging in" : ""}`;
    const text = make("pre", "draft-text", this.options.describe(version.text) || "(empty)");
    text.tabIndex = 0;
    return make("li", "", make("div", "row spread", make("span", "muted", when), button("Use this version", "", () => (this.showRecent(false), use()))), text);
  }

  private showRecent(shown: boolean): void {
    this.recent.hidden = !shown;
    this.toggle.ariaExpanded = String(shown);
  }
}
