// Drafts belong to the user whom the page was made for, by ID, since a name can pass to another.
import { read, write } from "./storage";

export const guest = "";
export const owner = document.body.dataset.userId ?? guest;

const lastSeenKey = "fore:owner";
const patienceMillis = 3000;

/** Asks the server whether this page's user is the one who is logged in. It fails if there is no answer. */
export async function ownerIsLoggedIn(signal?: AbortSignal): Promise<boolean> {
  const response = await fetch("/drafts/owner", { cache: "no-store", signal });
  if (!response.ok) throw new Error(`status ${response.status}`);
  const current = await response.text();
  write(lastSeenKey, current);
  return current === owner;
}

/** With the server out of reach, it goes by the last page that this browser was sent. */
function ownerIsHere(): Promise<boolean> {
  return ownerIsLoggedIn(AbortSignal.timeout(patienceMillis)).catch(() => (read<string>(lastSeenKey) ?? owner) === owner);
}

/**
 * Keeps a user's page from the next person at the browser. One that comes back from the browser's
 * history stays blank until the server has said who is there. An open tab is told when it is looked
 * at again, and when another tab finds someone else logged in.
 */
export function guardPage(onLook: (ownerIsHere: boolean) => void): void {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const fromHistory = navigation?.type === "back_forward";
  if (!fromHistory) write(lastSeenKey, owner);
  if (owner === guest) return;

  if (fromHistory) void vouch();
  addEventListener("pagehide", ({ persisted }) => blank(persisted));
  addEventListener("pageshow", ({ persisted }) => persisted && void vouch());
  const look = (): void => void (document.hidden || ownerIsHere().then(onLook));
  document.addEventListener("visibilitychange", look);
  addEventListener("focus", look);
  addEventListener("storage", ({ key }) => key === lastSeenKey && void ownerIsHere().then(onLook));
}

function blank(on: boolean): void {
  document.body.classList.toggle("blank", on);
}

async function vouch(): Promise<void> {
  blank(true);
  if (await ownerIsHere()) return blank(false);
  // This makes the reload a GET, even if the page was the answer to a form.
  history.replaceState(null, "", location.href);
  location.reload();
}
