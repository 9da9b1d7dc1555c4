import type { Shelf } from "./shelf";
import { discardsMost, isOpen, randomID, sameText, type Version } from "./version";

/** Whatever is typed into: the editor, or the fields of a form. */
export interface Surface {
  read(): string;
  write(text: string): void;
}

/** What the site has stored, and the name by which a version says that it began from that. */
export interface Stored {
  /** Unknown on a page that shows a refused form. */
  text?: string;
  base: string;
}

/** Keeps what is typed on one surface. It never writes over a version that it did not begin. */
export class Draft extends EventTarget {
  private own?: Version;
  private last: string;

  constructor(
    readonly shelf: Shelf,
    private readonly surface: Surface,
    private stored: Stored,
  ) {
    super();
    this.last = surface.read();
  }

  /**
   * Shows the newest open version, unless something was stored since that was begun. The user's
   * own goes before a guest's.
   */
  resume(): void {
    this.close((version) => this.isStored(version.text));
    const fitting = this.open().filter(({ base }) => base === this.stored.base);
    const text = (fitting.find(({ byGuest }) => !byGuest) ?? fitting[0])?.text ?? this.stored.text;
    if (text !== undefined) this.show(text);
  }

  /** Shows a text without making a draft of it. */
  show(text: string): void {
    this.last = text;
    this.surface.write(text);
    this.last = this.surface.read();
    this.changed();
  }

  /** Saves what the surface holds. Call it after each edit. */
  edited(): void {
    const text = this.surface.read();
    if (text === this.last) return;
    if (discardsMost(this.last, text)) this.own = undefined;
    this.save(text);
  }

  /** Puts another text on the surface. The one that was there joins the recent drafts. */
  replace(text: string): void {
    this.close((version) => sameText(version.text, this.last) || sameText(version.text, text));
    this.own = undefined;
    this.show(text);
    this.save(this.last);
  }

  /** Goes back to what is stored. */
  discard(): void {
    if (this.stored.text !== undefined) this.replace(this.stored.text);
  }

  /** Settles on a text. The other versions join the recent drafts. */
  choose(text = this.last): void {
    this.close(() => true);
    this.replace(text);
  }

  /** Records that this page has had a text stored. Anything typed since goes on from that. */
  sent(stored: Required<Stored>): void {
    this.stored = stored;
    this.close((version) => this.isStored(version.text));
    if (this.isStored(this.last)) this.own = undefined;
    if (this.inHand().length > 0) this.save(this.last);
    this.changed();
  }

  /** The open versions of what the surface shows. */
  inHand(): Version[] {
    return this.open().filter(({ text }) => sameText(text, this.last));
  }

  /** The versions that hold something else, one for each text: open ones first, then the newest. */
  others(): Version[] {
    const all = this.shelf.list().filter(({ text }) => !sameText(text, this.last) && !this.isStored(text));
    all.sort((a, b) => Number(isOpen(b)) - Number(isOpen(a)));
    return all.filter((version, i) => all.findIndex(({ text }) => text === version.text) === i);
  }

  get canDiscard(): boolean {
    return this.stored.text !== undefined && this.inHand().length > 0 && !this.isStored(this.last);
  }

  /** True while some text is in no other place than this page. */
  get atRisk(): boolean {
    return this.shelf.list().some((version) => this.shelf.isAtRisk(version));
  }

  /** Tells the listeners of "change" that the versions may be different. */
  changed(): void {
    this.dispatchEvent(new Event("change"));
  }

  private save(text: string): void {
    const before = this.last;
    this.last = text;
    if (this.own || !this.isStored(text)) {
      const { id, revision } = this.own ?? { id: randomID(), revision: 0 };
      this.own = { id, text, base: this.stored.base, revision: revision + 1, closed: 0, savedAt: Date.now() };
      this.shelf.put(this.own);
    }
    // Whatever this goes on from is closed only once this is safe.
    this.close((version) => (version.id === this.own?.id ? this.isStored(text) : sameText(version.text, before)));
    this.changed();
  }

  private open(): Version[] {
    return this.shelf.list().filter(isOpen);
  }

  private close(which: (version: Version) => boolean): void {
    for (const version of this.open().filter(which)) this.shelf.close(version);
  }

  private isStored(text: string): boolean {
    return this.stored.text !== undefined && sameText(text, this.stored.text);
  }
}
