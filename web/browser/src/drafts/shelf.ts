import { isOnlyInMemory, keysUnder, read, remove, write } from "./storage";
import { isOpen, type Version } from "./version";

const recentLimit = 20;
/** A longer text might not fit even then. */
const maxLengthToMakeRoomFor = 1 << 20;
const textPrefix = "fore:text:";

/** What any page may change about a version. It lies apart from the text, which only one page writes. */
interface Marks {
  closed?: number;
  /** The revision and closing that the server is known to have. */
  uploaded?: [number, number];
}

const marksKey = (textKey: string): string => `fore:marks:${textKey.slice(textPrefix.length)}`;

/** The versions of one text that this browser holds for one owner. */
export class Shelf {
  readonly prefix: string;

  constructor(
    owner: string,
    readonly name: string,
  ) {
    this.prefix = `${textPrefix}${owner}:${encodeURIComponent(name)}:`;
  }

  /** Newest first. */
  list(): Version[] {
    return versionsUnder(this.prefix).map(([, version]) => version);
  }

  /** Reports whether a change to a key of localStorage concerns this shelf. */
  has(key: string): boolean {
    return key.startsWith(this.prefix) || key.startsWith(marksKey(this.prefix));
  }

  put(version: Version): void {
    const key = this.prefix + version.id;
    if (version.revision === 1) dropClosed(this.prefix, recentLimit);
    // When the browser is full, work in hand goes before any closed draft.
    while (!write(key, version) && version.text.length <= maxLengthToMakeRoomFor && dropOldestClosed());
  }

  close({ id, revision }: Pick<Version, "id" | "revision">): void {
    this.mark(id, (marks) => ({ ...marks, closed: Math.max(marks.closed ?? 0, revision) }));
  }

  /** Takes in a version as the server has it. */
  merge(version: Version): void {
    const known = read<Version>(this.prefix + version.id);
    if (!known || known.revision < version.revision) write(this.prefix + version.id, version);
    this.close({ id: version.id, revision: version.closed });
    this.markUploaded(version);
  }

  markUploaded({ id, revision, closed }: Version): void {
    const later = ([r, c] = [0, 0]): [number, number] => [Math.max(r, revision), Math.max(c, closed)];
    this.mark(id, (marks) => ({ ...marks, uploaded: later(marks.uploaded) }));
  }

  isUploaded({ id, revision, closed }: Version): boolean {
    const [r, c] = read<Marks>(marksKey(this.prefix + id))?.uploaded ?? [0, 0];
    return r >= revision && c >= closed;
  }

  /** Reports whether a version would be lost with the page. */
  isAtRisk(version: Version): boolean {
    return isOpen(version) && isOnlyInMemory(this.prefix + version.id) && !this.isUploaded(version);
  }

  /** Moves a guest's versions here. */
  inherit(guests: Shelf): void {
    for (const version of guests.list()) {
      if (write(this.prefix + version.id, { ...version, byGuest: true })) drop(guests.prefix + version.id);
    }
  }

  private mark(id: string, change: (marks: Marks) => Marks): void {
    const key = marksKey(this.prefix + id);
    write(key, change(read<Marks>(key) ?? {}));
  }
}

export function forgetOwner(owner: string): void {
  keysUnder(`${textPrefix}${owner}:`).forEach(drop);
}

function versionsUnder(prefix: string): [string, Version][] {
  const found = keysUnder(prefix).flatMap((key): [string, Version][] => {
    const version = read<Version>(key);
    if (typeof version?.text !== "string") return [];
    return [[key, { ...version, closed: Math.max(version.closed, read<Marks>(marksKey(key))?.closed ?? 0) }]];
  });
  return found.sort(([, a], [, b]) => b.savedAt - a.savedAt);
}

const closedUnder = (prefix: string): string[] => versionsUnder(prefix).flatMap(([key, version]) => (isOpen(version) ? [] : key));

function dropClosed(prefix: string, keep: number): void {
  closedUnder(prefix).slice(keep).forEach(drop);
}

function dropOldestClosed(): boolean {
  const oldest = closedUnder(textPrefix).findLast((key) => !isOnlyInMemory(key));
  if (oldest) drop(oldest);
  return oldest !== undefined;
}

function drop(key: string): void {
  remove(key);
  remove(marksKey(key));
}
