// What has changed between a step and the one before it.
import type { Memory } from "./memory";
import { lengthOf, type Moment } from "./recording";
import { brief } from "./text";
import { type Frame, keyOf, type Value, type Variable } from "./trace";

export interface Change {
  /** As the code would write it, such as "counts[5]". */
  name: string;
  now: string;
  was?: string;
  /** Marks a cell in a slice's spare capacity. */
  spare?: boolean;
}

const mostChanges = 4;
/** A slice of up to this many items is given whole when several of them change. */
const mostListed = 10;
const mostVisits = 5000;

/** The variables that a frame had at an earlier step, if it was there. */
export const variablesAt = (before: Moment | undefined, goroutine: number, frame: Frame): Variable[] | undefined => {
  const earlier = before?.frames(goroutine).find(({ call }) => call === frame.call);
  return earlier && (earlier.variables ?? []);
};

/** A variable's earlier value. A loop's variable is a new object in each round, and is known by its name. */
export function earlierValue(before: Moment, earlier: Variable[], variable: Variable, current: Variable[]): Value | undefined {
  const gone = ({ object }: Variable): boolean => !current.some((other) => other.object === object);
  const same = earlier.find(({ object }) => object === variable.object) ?? earlier.findLast((other) => other.name === variable.name && gone(other));
  return same && before.read(same);
}

/** What a slice's or an array's item was: the same cell if the array is the same, and otherwise the same index. */
export function earlierItem(before: Moment, old: Value | undefined, value: Value, index: number): Value | undefined {
  if (!old?.to || keyOf(old.to) !== keyOf(value.to)) return old && before.elements(old)[index];
  const [cell, start] = [(value.offset ?? 0) + index, old.offset ?? 0];
  return cell >= start && cell < start + lengthOf(old) ? before.read(old.to)?.items?.[cell] : undefined;
}

/** A map's entries by their keys. */
export function entriesOf(moment: Moment, map: Value | undefined): Map<string, Value | undefined> {
  const { keys = [], items = [] } = moment.read(map?.to) ?? {};
  return new Map(keys.map((key, i) => [JSON.stringify(key), items[i]]));
}

/** Whether two values differ in themselves, whatever became of what they refer to. */
export const differs = (a: Value, b: Value | undefined): boolean => a !== b && JSON.stringify(a) !== JSON.stringify(b);

/** The first few changes that the running function can see. */
export function changesAt(now: Moment, memory: Memory): Change[] {
  const { before, frame } = now;
  const earlier = frame && variablesAt(before, now.step.goroutine, frame);
  if (!before || !earlier) return [];
  const changes: Change[] = [];
  const followed = new Set<string>();
  let visits = 0;

  const compare = (name: string, value: Value | undefined, old: Value | undefined, depth: number): void => {
    if (!value || changes.length === mostChanges || depth > 8 || visits++ > mostVisits) return;
    const note = (): void => {
      const [text, was] = [memory.describe(now, value), old && memory.describe(before, old)];
      changes.push({ name, now: text, was: was === text ? undefined : was });
    };
    const kind = now.kind(value);
    if (!old || old.type !== value.type || before.kind(old) !== kind) return note();
    if (kind !== "struct" && kind !== "array" && differs(value, old)) return note();
    const [target, oldTarget] = [now.read(value.to), before.read(old.to)];
    if (kind === "struct") {
      value.items?.forEach((item, i) => compare(`${name}.${now.type(value).fields?.[i]}`, item, old.items?.[i], depth + 1));
    } else if (kind === "array" || kind === "slice") {
      const olds = before.elements(old);
      const items = now.elements(value);
      if (items.filter((item, i) => item.text !== undefined && differs(item, olds[i])).length > 1 && items.length <= mostListed) return note();
      items.forEach((item, i) => compare(`${name}[${i}]`, item, olds[i], depth + 1));
    } else if (kind === "map" && target && oldTarget) {
      if (lengthOf(target) < lengthOf(oldTarget)) return note();
      const olds = entriesOf(before, old);
      target.keys?.forEach((key, i) => compare(`${name}[${brief(now, key)}]`, target.items?.[i], olds.get(JSON.stringify(key)), depth + 1));
    } else if (kind === "pointer" && target && !followed.has(keyOf(value.to))) {
      followed.add(keyOf(value.to));
      compare(now.kind(target) === "struct" ? name : `*${name}`, target, oldTarget, depth + 1);
    }
  };

  for (const [current, olds] of [[frame.variables ?? [], earlier], [now.globals, before.globals]] as const) {
    for (const variable of current) compare(variable.name, now.read(variable), earlierValue(before, olds, variable, current), 0);
  }
  return changes.length ? changes : spareWrites(now, before, frame.variables ?? []);
}

/** An append can write into a slice's array and leave every variable as it was. */
function spareWrites(now: Moment, before: Moment, variables: Variable[]): Change[] {
  for (const variable of variables) {
    const { to, offset = 0, len = 0, cap = 0 } = now.read(variable) ?? {};
    const [cell, old] = [now, before].map((moment) => moment.read(to)?.items?.[offset + len]);
    if (len < cap && cell && old && differs(cell, old)) return [{ name: `${variable.name}[${len}]`, spare: true, now: brief(now, cell), was: brief(before, old) }];
  }
  return [];
}
