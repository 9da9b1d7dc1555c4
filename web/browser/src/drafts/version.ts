/**
 * One version of some typed text, as model.Draft describes it. Only the page that began it changes
 * its text, so no tab or device can overwrite another's. Any page may close it.
 */
export interface Version {
  id: string;
  text: string;
  /** Names what was stored when it was begun. */
  base: string;
  revision: number;
  /** The last revision that was sent, continued elsewhere or turned down. */
  closed: number;
  savedAt: number;
  /** It was typed before logging in, perhaps by someone else. */
  byGuest?: boolean;
}

/** Fewer characters than this are not worth a place among the recent drafts. */
const leastWorthKeeping = 8;

export const isOpen = (version: Version): boolean => version.closed < version.revision;

const bare = (text: string): string => text.replaceAll("\r", "").trim();

/** Compares texts but for what forms and the server change. */
export const sameText = (a: string, b: string): boolean => bare(a) === bare(b);

/** Reports whether one edit threw away most of a text, as pasting over it does. */
export function discardsMost(before: string, after: string): boolean {
  const [old, next] = [before.replace(/\s/g, ""), after.replace(/\s/g, "")];
  const shared = Math.min(old.length, next.length);
  let [start, end] = [0, 0];
  while (start < shared && old[start] === next[start]) start++;
  while (start + end < shared && old.at(-1 - end) === next.at(-1 - end)) end++;
  const lost = old.length - start - end;
  return lost >= leastWorthKeeping && lost * 2 > old.length;
}

/** Pages served over plain HTTP have no crypto.randomUUID. */
export const randomID = (): string => [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("-");

/** A short name for a text, by FNV-1a. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return `${text.length}-${(hash >>> 0).toString(36)}`;
}
