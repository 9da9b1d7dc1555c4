import { button, make } from "../page";
import { icon } from "./svg";

const narrow = matchMedia("(max-width: 56rem)");

/** The stepper's frame: beside the editor where there is room, and otherwise under it. */
export class Panel {
  readonly element = Object.assign(make("section", "stepper"), { id: "stepper", tabIndex: -1, ariaLabel: "Step through" });
  private readonly subject = Object.assign(make("div", "stepper-subject"), { tabIndex: 0 });
  private readonly notice = make("div", "stepper-notice");
  private readonly header: HTMLElement;

  constructor(
    private readonly form: HTMLFormElement,
    onClose: () => void,
  ) {
    const close = button("Close", "quiet", onClose);
    close.prepend(icon("M4 4l8 8M12 4l-8 8"));
    const key = (text: string): HTMLElement => make("kbd", "", text);
    const hint = make("p", "stepper-hint", make("span", "", key("←"), " ", key("→"), " step · click a line to go to it"), make("span", "", "Tap a line to jump"));
    this.header = make("header", "", make("h2", "", "Step through"), hint, close);
    this.notice.role = "status";
    narrow.addEventListener("change", () => this.isOpen && this.place());
    let width = innerWidth;
    addEventListener("resize", () => width !== (width = innerWidth) && this.element.style.removeProperty("--tallest"));
  }

  get isOpen(): boolean {
    return this.element.isConnected;
  }

  show(subject: (HTMLElement | "")[], parts: HTMLElement[]): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.subject.replaceChildren(...subject);
    this.element.replaceChildren(this.header, this.subject, this.notice, ...parts);
    this.element.style.removeProperty("--tallest");
    if (!this.isOpen) this.place();
    if (hadFocus) this.element.focus({ preventScroll: true });
  }

  /** Says something above the steps, with what can be done about it. With no tone, takes that away. */
  say(tone?: string, words: HTMLElement[] = [], action?: HTMLElement): void {
    if (this.notice.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    this.notice.replaceChildren(...(tone ? [make("div", `notice ${tone}`, make("div", "", ...words), action ?? "")] : []));
  }

  /** Brings the editor and the panel into sight together. */
  reveal(focus: HTMLElement = this.element): void {
    focus.focus({ preventScroll: true });
    if (narrow.matches || this.form.closest(".scratchpad")) this.form.parentElement?.scrollIntoView({ block: "start" });
    else if (this.element.getBoundingClientRect().top < 0) scrollTo({ top: 0 });
  }

  /** Call this before each step. The panel grows but never shrinks, so that the page under it keeps still. */
  holdHeight(): void {
    this.element.style.setProperty("--tallest", `${this.element.offsetHeight}px`);
  }

  remove(): void {
    this.element.remove();
  }

  private place(): void {
    const focused = document.activeElement;
    const beside = narrow.matches ? null : this.form.closest(".workbench")?.querySelector(":scope > .stack:not(.bench)");
    if (beside) beside.prepend(this.element);
    else this.form.after(this.element);
    if (focused instanceof HTMLElement && this.element.contains(focused)) focused.focus({ preventScroll: true });
  }
}
