import { goLanguage } from "@codemirror/lang-go";
import { Text } from "@codemirror/state";

/** An if or a for whose body has lines of its own. */
export interface Branch {
  condition?: string;
  ranges: boolean;
  /** The variables that a loop's own clauses set. */
  counters: string[];
  /** The lines of the body's braces. */
  opens: number;
  closes: number;
}

type Syntax = ReturnType<typeof goLanguage.parser.parse>["topNode"];

/** What the text of the code adds to a recording, which knows only lines and values. */
export class Source {
  /** By their first lines. */
  readonly branches = new Map<number, Branch>();
  /** For each variable that the code indexes, what it indexes it by, such as "i" or "i+1". */
  readonly indexedBy = new Map<string, Set<string>>();
  private readonly lines: Text;

  constructor(private readonly code: string) {
    this.lines = Text.of(code.split("\n"));
    goLanguage.parser.parse(code).iterate({
      enter: ({ name, node }) => {
        if (name === "IfStatement" || name === "ForStatement") this.readBranch(node);
        if (name === "IndexExpr") this.readIndex(node.firstChild, node.lastChild?.prevSibling);
        if (name === "RangeClause" && node.firstChild?.name === "DefName") this.readIndex(node.lastChild, node.firstChild);
      },
    });
  }

  private text(node?: Syntax | null): string {
    return node ? this.code.slice(node.from, node.to) : "";
  }

  private readIndex(operand?: Syntax | null, index?: Syntax | null): void {
    const [name, by] = [this.text(operand), this.text(index).replaceAll(" ", "")];
    if (/^[\p{L}_][\p{L}\d_]*([-+]\d+)?$/u.test(by)) this.indexedBy.set(name, (this.indexedBy.get(name) ?? new Set<string>()).add(by));
  }

  private readBranch(node: Syntax): void {
    const body = node.getChild("Block");
    if (!body) return;
    const [line = 0, opens = 0, closes = 0] = [node.from, body.from, body.to].map((offset) => this.lines.lineAt(offset).number);
    const first = body.firstChild?.nextSibling;
    if (this.branches.has(line) || !body.getChild("Statement") || !first || this.lines.lineAt(first.from).number === opens) return;
    const clause = node.getChild("ForClause");
    const ranges = node.getChild("RangeClause") !== null || /^for\s+range\b/.test(this.text(node));
    const setters = clause?.getChildren("Statement") ?? node.getChildren("RangeClause");
    const counters = setters.flatMap((setter) => this.text(setter).split(/[-+*/%&|^<>:]*=|\+\+|--/)[0]!.split(",")).map((name) => name.trim());
    const condition = ranges ? "" : this.text((clause ?? node).getChild("Expr"));
    this.branches.set(line, { condition: condition || undefined, ranges, counters, opens, closes });
  }
}
