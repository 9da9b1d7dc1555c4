// The JSON of a trace, as docs/tracing.md describes it. Zeros and empty lists are left out.

export interface Trace {
  verdict: string;
  message: string;
  diagnostics?: { line: number; column: number; message: string }[];
  test?: Test;
  provided?: string;
  notice?: string;
  types: Type[] | null;
  steps: Step[] | null;
  open: number;
  skipped?: number;
}

export interface Test {
  call: string;
  passed: boolean;
  got: string;
  want: string;
  message?: string;
  unjudged?: boolean;
  blocks?: Partial<Record<"input" | "got" | "want", { text: string }>>;
}

export interface Step {
  event: "line" | "call" | "return" | "wait" | "sync" | "panic" | "deadlock" | "stopped";
  goroutine: number;
  line: number;
  column?: number;
  provided?: boolean;
  skipped?: number;
  stacks?: { goroutine: number; keep: number; frames?: Frame[]; waiting?: Operation }[];
  globals?: Variable[];
  changes?: (Address & { value: Value })[];
  results?: Value[];
  operation?: Operation;
  output?: string;
  message?: string;
}

export interface Frame {
  call: number;
  function: string;
  line: number;
  provided?: boolean;
  variables?: Variable[];
  omitted?: number;
}

export interface Variable {
  name: string;
  object: number;
  captured?: boolean;
  shadowed?: boolean;
}

export interface Operation {
  kind: string;
  text?: string;
  on?: Address;
  value?: Value;
  closed?: boolean;
  holder?: number;
  cases?: Operation[];
}

export interface Type {
  name: string;
  kind: "text" | "struct" | "array" | "slice" | "pointer" | "map" | "channel" | "entries" | "buffer";
  fields?: string[];
}

export interface Value {
  type: number;
  text?: string;
  keys?: Value[];
  items?: Value[];
  more?: number;
  to?: Address;
  offset?: number;
  len?: number;
  cap?: number;
  closed?: boolean;
}

export interface Address {
  object: number;
  path?: number[];
}

/** An address as text, to compare or to look up. */
export const keyOf = (address?: Address): string => (address ? [address.object, ...(address.path ?? [])].join(".") : "");

export const within = ({ object, path = [] }: Address, index: number): Address => ({ object, path: [...path, index] });

export const isFailure = ({ event }: Step): boolean => event === "panic" || event === "deadlock" || event === "stopped";
