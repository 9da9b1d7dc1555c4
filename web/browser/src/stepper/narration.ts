// What happens at a step, in words.
import { make } from "../page";
import { type Change, changesAt } from "./changes";
import type { Memory } from "./memory";
import { awaited, done, stuckBecause } from "./operations";
import type { Moment } from "./recording";
import type { Source } from "./source";
import { clip, code, count, listed, plain, type Words } from "./text";
import { isFailure } from "./trace";

export interface Narration {
  headline: Words;
  detail: Words;
  /** A few words for the end of the current line, and of the line that has just run. */
  note: string;
  ran?: { line: number; note: string };
}

const mostWaiters = 6;

export function narrate(now: Moment, memory: Memory, source: Source): Narration {
  const { step, before } = now;
  const [headline, note] = describe(now, memory);
  if (step.event === "deadlock") return { headline, note, detail: [waiters(now)] };
  if (isFailure(step)) return { headline, note, detail: [make("samp", "", step.message ?? "")] };
  if (step.skipped) return { headline, note, detail: [`There is a gap just before this step: ${count(step.skipped, "step")} ran without being kept.`] };
  if (step.event === "call") return { headline, note, detail: parameters(now, memory) };

  // A loop has set its own variables by the time that a step reaches its first line.
  const loop = step.event === "line" && !step.provided ? source.branches.get(step.line) : undefined;
  const all = changesAt(now, memory);
  const counted = all.filter(({ name }) => loop?.counters.includes(name));
  const changes = all.filter((change) => !counted.includes(change));
  const last = before?.frames().find(({ call }) => call === now.frame?.call);
  const alone = last !== undefined && before?.index === now.index - 1;
  const test = tested(now, source);
  const detail = [
    ...(test ? [code(clip(test.condition, 48)), ` was ${test.held}. `] : []),
    ...(alone ? sentence(`Line ${last.line} set `, " to ", changes) : sentence("", " is now ", changes)),
    ...sentence("The loop set ", " to ", counted),
    ...(step.output ? ["Printed ", code(clip(JSON.stringify(step.output), 48)), "."] : []),
  ];
  const ran = last && !last.provided && before?.step.event !== "call" ? { line: last.line, note: [test ? String(test.held) : "", alone ? assignments(changes) : ""].filter(Boolean).join(", ") } : undefined;
  const round = loop?.ranges && last && last.line >= step.line && last.line <= loop.closes;
  const again = step.event === "line" && !step.provided && before?.step.event !== "call" && last?.line === step.line;
  const sequel = round ? [`The loop on line ${step.line} begins a round.`] : again ? restOfLine(now, source) : undefined;
  return { headline: sequel ? [lead(now), ...sequel] : headline, note: note || assignments(counted), detail, ran };
}

function restOfLine({ step }: Moment, source: Source): Words {
  const part = source.partAt(step);
  return part ? [`Line ${step.line} goes on with `, code(clip(part, 40)), "."] : [`More of line ${step.line} runs next.`];
}

const lead = ({ recording, step }: Moment): string => (recording.concurrent ? `Goroutine ${step.goroutine}: ` : "");

const assignments = (changes: Change[]): string => clip(changes.slice(0, 2).map(({ name, now }) => `${name} = ${now}`).join(", "), 48);

function sentence(opening: string, verb: string, changes: Change[]): Words {
  const phrases = changes.slice(0, 3).map(({ name, spare, now, was }): Words => {
    return [code(name), spare ? ", beyond its length," : "", verb, code(now), ...(was && was.length <= 12 ? [" (was ", code(was), ")"] : [])];
  });
  return changes.length ? [opening, ...listed(changes.length > 3 ? [...phrases, ["more"]] : phrases), ". "] : [];
}

/** How the condition that this call has just tested came out. The calls and waits within it are passed over. */
function tested(now: Moment, source: Source): { condition: string; held: boolean } | undefined {
  if (now.step.event !== "line" && now.step.event !== "return") return undefined;
  for (let index = now.index - 1; index >= 0; index--) {
    const { step, frame } = now.recording.at(index);
    const own = step.goroutine === now.step.goroutine;
    if (own && step.event === "panic") break;
    if (own && frame?.call === now.frame?.call && step.event !== "wait" && step.event !== "sync") return source.outcome(step, now.step);
    if (step.skipped) break;
  }
  return undefined;
}

function parameters(now: Moment, memory: Memory): Words {
  const own = now.frame?.variables?.filter(({ captured }) => !captured) ?? [];
  const parts = own.slice(0, 4).map((variable) => [code(`${variable.name} = ${memory.describe(now, now.read(variable), 24)}`)]);
  return parts.length ? ["It begins with ", ...listed(own.length > 4 ? [...parts, ["more"]] : parts), "."] : [];
}

function describe(now: Moment, memory: Memory): [headline: Words, note: string] {
  const { step, frame, recording } = now;
  const name = code(frame?.function ?? "The code");
  const who = recording.concurrent ? `Goroutine ${step.goroutine}` : name;
  const line = `line ${step.line}${step.provided ? " of the provided code" : ""}`;
  const place = step.line ? ` on ${line}` : "";
  const caller = now.frames().at(-2);
  const callerLine = caller && !caller.provided && !frame?.omitted ? ` line ${caller.line}` : "";
  const results = (step.results ?? []).map((result) => memory.describe(now, result)).join(", ");
  switch (step.event) {
    case "call":
      return [[lead(now), name, " is called", callerLine && ` from${callerLine}`, "."], ""];
    case "return":
      return [[lead(now), name, " returns", ...(results ? [" ", code(results)] : []), callerLine && ` to${callerLine}`, "."], results && `returns ${results}`];
    case "wait":
    case "sync": {
      const words = !step.operation ? ["waits"] : step.event === "wait" ? awaited(now, step.goroutine, step.operation) : done(now, step.operation);
      return [[who, " ", ...words, "."], plain(words)];
    }
    case "panic": {
      const verb = step.message?.startsWith("fatal") ? "fails" : "panics";
      return [[who, ` ${verb}${place}.`], verb];
    }
    case "deadlock":
      return [["Deadlock: no goroutine can go on."], ""];
    case "stopped":
      return [[`The run was stopped${place}.`], "stopped here"];
    default:
      return [[recording.concurrent ? `Goroutine ${step.goroutine} runs ${line} next.` : `L${line.slice(1)} runs next.`], ""];
  }
}

/** Who waits for what. */
function waiters(now: Moment): HTMLElement {
  if (now.goroutines.length === 0) {
    return make("p", "", "All of your code has returned, but the test is still waiting, as for a send, a receive or a close that never comes. Step back to see why your code finished.");
  }
  const items = now.goroutines.flatMap(([id, { frames, waiting }]) => {
    if (!waiting) return [];
    return make("li", "", `Goroutine ${id}, on line ${frames.at(-1)?.line}, `, ...awaited(now, id, waiting), stuckBecause(now, waiting), ". ");
  });
  if (items.length === 0) return make("samp", "", now.step.message ?? "");
  const rest = items.splice(mostWaiters).length;
  return make("ul", "waiters", ...items, rest ? make("li", "", `And ${count(rest, "more goroutine")}.`) : "");
}
