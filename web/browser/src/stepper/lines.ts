import type { LineMark } from "./marks";
import type { Narration } from "./narration";
import { awaited } from "./operations";
import type { Moment } from "./recording";
import { listed, plain } from "./text";
import { isFailure } from "./trace";

/** The lines to mark at a step, the most important first. */
export function marksOf(now: Moment, { note, ran }: Narration): LineMark[] {
  const { step } = now;
  const stuck = step.event === "deadlock";
  const own: LineMark[] = step.provided || stuck ? [] : [{ line: step.line, role: isFailure(step) ? "failed" : "current", note: note || (ran?.line === step.line ? ran.note : "") }];
  const callers = now.frames().toReversed().flatMap(({ line, provided }): LineMark[] => (provided ? [] : [{ line, role: "caller" }]));
  const elsewhere = now.goroutines.filter(([id, { frames }]) => (stuck || id !== step.goroutine) && !frames.at(-1)?.provided);
  const others = elsewhere.map(([id, { frames, waiting }]): LineMark => {
    const { line } = frames.at(-1)!;
    const ids = elsewhere.flatMap(([id, { frames }]) => (frames.at(-1)?.line === line ? [[String(id)]] : []));
    const note = ids.length > 1 ? `goroutines ${plain(listed(ids))} ${stuck ? "wait" : "are"} here` : `goroutine ${id} ${waiting ? plain(awaited(now, id, waiting)) : "is here"}`;
    return { line, role: stuck ? "failed" : "other", note };
  });
  return [...own, ...(ran ? [{ ...ran, role: "ran" } as const] : []), ...others, ...callers];
}
