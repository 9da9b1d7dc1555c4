// Drafts live in localStorage, under their owner's name so that people can share a browser.
// A guest's draft passes to whoever logs in next. A login that expires leaves its drafts
// in view; logging out puts them away until their owner is back.

interface Draft {
  code: string;
  savedAt: number;
}

const guest = "";
const user = document.body.dataset.user ?? guest;
const lastUserKey = "fore:user";

const keyOf = (owner: string, name: string): string => `fore:draft:${owner}:${name}`;

export function rememberUser(): void {
  if (user !== guest) withStorage((storage) => storage.setItem(lastUserKey, user));
}

export function forgetUser(): void {
  withStorage((storage) => storage.removeItem(lastUserKey));
}

export function loadDraft(name: string): string | undefined {
  const own = read(keyOf(user || (withStorage((storage) => storage.getItem(lastUserKey)) ?? guest), name));
  const guests = read(keyOf(guest, name));
  if (!guests || (own && own.savedAt > guests.savedAt)) return own?.code;
  if (user !== guest) saveDraft(name, guests.code);
  return guests.code;
}

/** Returns false if the browser would not store it. */
export function saveDraft(name: string, code: string): boolean {
  const draft: Draft = { code, savedAt: Date.now() };
  const saved = withStorage((storage) => {
    storage.setItem(keyOf(user, name), JSON.stringify(draft));
    if (user !== guest) storage.removeItem(keyOf(guest, name));
    return true;
  });
  return saved ?? false;
}

function read(key: string): Draft | undefined {
  const draft = withStorage((storage) => JSON.parse(storage.getItem(key) ?? "null") as Draft | null);
  return typeof draft?.code === "string" ? draft : undefined;
}

/** Storage may be turned off, full or damaged; none of that should stop the page. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
