// localStorage may be turned off, full or damaged. None of that should stop the page, so what it
// will not take is held in memory.

const held = new Map<string, string>();

export function read<T>(key: string): T | undefined {
  return attempt(() => (JSON.parse(held.get(key) ?? localStorage.getItem(key) ?? "null") as T | null) ?? undefined);
}

/** Returns false if the value will not outlive the page. */
export function write(key: string, value: object | string): boolean {
  const text = JSON.stringify(value);
  held.set(key, text);
  return attempt(() => (localStorage.setItem(key, text), held.delete(key))) ?? false;
}

export const isOnlyInMemory = (key: string): boolean => held.has(key);

export function remove(key: string): void {
  held.delete(key);
  attempt(() => localStorage.removeItem(key));
}

export function keysUnder(prefix: string): string[] {
  const keys = new Set([...held.keys(), ...(attempt(() => Object.keys(localStorage)) ?? [])]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
