// A draft is closed only when the server has accepted its form. The form carries a token, which
// the server hands back as a cookie, for whichever page comes next.
import type { Draft } from "./draft";
import { owner } from "./owner";
import { forgetOwner, Shelf } from "./shelf";
import { keysUnder, read, remove, write } from "./storage";
import { randomID } from "./version";

const sentPrefix = "fore:sent:";
const waitMillis = 7 * 24 * 60 * 60 * 1000;

/** What to do once a form is accepted. */
interface Sent {
  owner: string;
  at: number;
  versions: { name: string; id: string; revision: number }[];
  deletesAccount: boolean;
}

export function askForReceipt(form: HTMLFormElement, drafts: Draft[], deletesAccount = false): void {
  if (drafts.length === 0 && !deletesAccount) return;
  const token = randomID();
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "draft_receipt", value: token }));
  form.addEventListener("submit", () => {
    const versions = drafts.flatMap((draft) => draft.inHand().map(({ id, revision }) => ({ name: draft.shelf.name, id, revision })));
    write(sentPrefix + token, { owner, at: Date.now(), versions, deletesAccount } satisfies Sent);
  });
}

export function collectReceipts(): void {
  const cookies = document.cookie.split("; ");
  for (const key of keysUnder(sentPrefix)) {
    const [sent, cookie] = [read<Sent>(key), `fore_receipt_${key.slice(sentPrefix.length)}=`];
    if (sent && cookies.some((line) => line.startsWith(cookie))) {
      sent.versions.forEach((version) => new Shelf(sent.owner, version.name).close(version));
      if (sent.deletesAccount) forgetOwner(sent.owner);
      document.cookie = `${cookie}; Path=/; Max-Age=0`;
    } else if (sent && Date.now() - sent.at < waitMillis) {
      continue;
    }
    remove(key);
  }
}
