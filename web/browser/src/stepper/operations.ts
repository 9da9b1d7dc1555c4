// What goroutines do to one another, in words.
import type { Moment } from "./recording";
import { brief, code, listed, type Words } from "./text";
import type { Operation } from "./trace";

/** Such as "sent 3 on jobs". */
export function done(moment: Moment, { kind, text = "", value, closed }: Operation): Words {
  const [operand, carried] = [code(text), value ? code(brief(moment, value, 24)) : "a value"];
  const phrases: Record<string, Words> = {
    send: ["sent ", carried, " on ", operand],
    receive: closed ? ["found ", operand, " closed"] : ["received ", carried, " from ", operand],
    close: ["closed ", operand],
    select: ["took the default of a select"],
    go: ["started a goroutine"],
    sleep: ["woke up"],
    lock: ["locked ", operand],
    unlock: ["unlocked ", operand],
    rlock: ["locked ", operand, " for reading"],
    runlock: ["unlocked ", operand, " after reading"],
    add: ["added to ", operand],
    done: ["told ", operand, " that it is done"],
    wait: ["finished waiting for ", operand],
    signal: ["signalled ", operand],
    broadcast: ["woke all that wait for ", operand],
  };
  return phrases[kind] ?? [kind, " ", operand];
}

/** Such as "waits to lock mu, which goroutine 2 holds". */
export function awaited(moment: Moment, goroutine: number, operation: Operation): Words {
  const { kind, text = "", holder, cases = [] } = operation;
  const held = holder ? `, which ${holder === goroutine ? "it holds itself" : `goroutine ${holder} holds`}` : "";
  switch (kind) {
    case "sleep":
      return ["sleeps"];
    case "select":
      return cases.length ? ["waits to ", ...listed(cases.map((one) => exchange(moment, one)), "or")] : ["waits for ever in an empty select"];
    case "send":
    case "receive":
      return ["waits to ", ...exchange(moment, operation)];
    case "lock":
    case "rlock":
      return ["waits to lock ", code(text), held];
    default:
      return ["waits for ", code(text)];
  }
}

function exchange(moment: Moment, { kind, text = "", value, on }: Operation): Words {
  const verb = kind === "receive" ? ["receive from "] : value ? ["send ", code(brief(moment, value, 24)), " on "] : ["send on "];
  return [...verb, code(text), on ? "" : ", which is nil"];
}

/** Why a wait on a channel cannot end, once every goroutine waits. */
export function stuckBecause(moment: Moment, { kind, on }: Operation): string {
  if (!on) return "";
  if (kind === "receive") return ", but nothing sends on it or closes it";
  if (kind === "send") return moment.read(on)?.cap ? ", but it is full and nothing receives" : ", but nothing receives";
  return "";
}
