import { goLanguage } from "@codemirror/lang-go";
import { Text } from "@codemirror/state";
import type { Step } from "./trace";

/** An if or a for whose body has lines of its own. */
export interface Branch {
  ranges: boolean;
  /** The variables that a loop's own clauses set. */
  counters: string[];
  /** The line of the body's closing brace. */
  closes: number;
}

/** The condition of an if or a for, and the offsets of the body that it guards. */
interface Condition {
  text: string;
  from: number;
  to: number;
}

type Syntax = ReturnType<typeof goLanguage.parser.parse>["topNode"];

/** What the text of the code adds to a recording, which knows only places and values. */
export class Source {
  /** By their first lines. */
  readonly branches = new Map<number, Branch>();
  /** For each variable that the code indexes, what it indexes it by, such as "i" or "i+1". */
  readonly indexedBy = new Map<string, Set<string>>();
  /** By the offset of the step that tests each. */
  private readonly conditions = new Map<number, Condition>();
  /** The text of statements and conditions, by their offsets. */
  private readonly parts = new Map<number, string>();
  private readonly lines: Text;

  constructor(private readonly code: string) {
    this.lines = Text.of(code.split("\n"));
    goLanguage.parser.parse(code).iterate({
      enter: ({ name, node }) => {
        if (node.type.is("Statement")) this.parts.set(node.from, this.code.slice(node.from, node.getChild("Block")?.from ?? node.to));
        if (name === "IfStatement" || name === "ForStatement") {
          this.readBranch(node);
          this.readCondition(node);
        }
        if (name === "IndexExpr") this.readIndex(node.firstChild, node.lastChild?.prevSibling);
        if (name === "RangeClause" && node.firstChild?.name === "DefName") this.readIndex(node.lastChild, node.firstChild);
      },
    });
  }

  /** The statement or condition that a step is about to run, as far as the end of its line. */
  partAt(step: Step): string | undefined {
    return this.parts.get(this.offsetOf(step))?.split("\n")[0]?.trim();
  }

  /** How the condition that one step tested came out, given the next step of the same call. */
  outcome(test: Step, next: Step): { condition: string; held: boolean } | undefined {
    const [condition, reached] = [this.conditions.get(this.offsetOf(test)), this.offsetOf(next)];
    // A name that the judge had to change moves the columns after it.
    const known = this.parts.has(reached) || (next.event === "return" && this.code[reached] === "}");
    return condition && known ? { condition: condition.text, held: reached > condition.from && reached < condition.to } : undefined;
  }

  /** Gives -1 for a step with no place in this code. Go counts columns in bytes. */
  private offsetOf({ line, column, provided }: Step): number {
    if (provided || !column || line < 1 || line > this.lines.lines) return -1;
    const { from, text } = this.lines.line(line);
    return from + new TextDecoder().decode(new TextEncoder().encode(text).slice(0, column - 1)).length;
  }

  private readCondition(node: Syntax): void {
    const [test, body] = [(node.getChild("ForClause") ?? node).getChild("Expr"), node.getChild("Block")];
    if (!test || !body) return;
    this.parts.set(test.from, this.text(test));
    // A body that makes no step leaves no sign of having been entered.
    if (body.getChildren("Statement").every(({ name }) => name === "ConstDecl" || name === "TypeDecl")) return;
    const condition = { text: this.text(test), from: body.from, to: body.to };
    this.conditions.set(test.from, condition);
    if (test.prevSibling?.name === "if") this.conditions.set(node.from, condition);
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
    this.branches.set(line, { ranges, counters, closes });
  }
}
