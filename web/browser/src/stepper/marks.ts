// The stepper's marks in the editor.
import { Compartment, type Extension, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap } from "@codemirror/view";

export interface LineMark {
  line: number;
  /** The line of this step, the same in a failure, the line that ran before it, a call in progress, or another goroutine's line. */
  role: "current" | "failed" | "ran" | "caller" | "other";
  note?: string;
}

const setMarks = StateEffect.define<DecorationSet>();

const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (value, { effects, docChanged }) => effects.find((effect) => effect.is(setMarks))?.value ?? (docChanged ? Decoration.none : value),
  provide: (field) => EditorView.decorations.from(field),
});

export interface EditorEvents {
  onEdit(): void;
  /** typing says that the focus is in the editor, and should stay. */
  onLine(line: number, typing: boolean): void;
}

export class EditorMarks {
  private readonly compartment = new Compartment();
  private readonly extension: Extension;

  constructor(
    private readonly view: EditorView,
    { onEdit, onLine }: EditorEvents,
  ) {
    const lineAt = (position: number): number => view.state.doc.lineAt(position).number;
    this.extension = [
      marks,
      // The editor takes no change while it is telling of one.
      EditorView.updateListener.of(({ docChanged }) => docChanged && queueMicrotask(onEdit)),
      keymap.of([{ key: "Alt-Enter", run: ({ state }) => (onLine(lineAt(state.selection.main.head), true), true) }]),
    ];
    view.dispatch({ effects: StateEffect.appendConfig.of(this.compartment.of([])) });
    view.scrollDOM.addEventListener("click", ({ target, clientY }) => {
      const inText = view.contentDOM.contains(target as Node);
      if (!view.state.field(marks, false) || target === view.scrollDOM || (inText && !view.state.selection.main.empty)) return;
      const y = clientY - view.documentTop;
      const block = view.lineBlockAtHeight(y);
      if (y <= block.bottom) onLine(lineAt(block.from), inText);
    });
  }

  attach(attached: boolean): void {
    this.view.dispatch({ effects: this.compartment.reconfigure(attached ? this.extension : []) });
  }

  /** Where several marks have one line, the first wins. The very first is scrolled to. */
  show(lines: LineMark[]): void {
    const { doc } = this.view.state;
    const ranges = new Map<number, Range<Decoration>>();
    for (const { line, role, note } of lines) {
      if (line < 1 || line > doc.lines || ranges.has(line)) continue;
      ranges.set(line, Decoration.line({ class: `step-${role}`, attributes: note ? { "data-note": note } : {} }).range(doc.line(line).from));
    }
    this.view.dispatch({ effects: setMarks.of(Decoration.set([...ranges.values()], true)) });
    const [first] = ranges.values();
    if (first) this.reveal(first.from);
  }

  /** Scrolls the editor alone. CodeMirror's own way would move the page too. */
  private reveal(position: number): void {
    const { scrollDOM, documentPadding } = this.view;
    const { top, height } = this.view.lineBlockAt(position);
    const y = top + documentPadding.top - scrollDOM.scrollTop;
    if (y < height || y > scrollDOM.clientHeight - 2 * height) scrollDOM.scrollTop += y - (scrollDOM.clientHeight - height) / 2;
  }
}
