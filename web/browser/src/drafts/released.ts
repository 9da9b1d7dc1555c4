import { guest, owner } from "./owner";
import { Shelf } from "./shelf";
import { keysUnder, read, remove } from "./storage";
import { randomID } from "./version";

const subjects: Record<string, string> = { "/scratchpad": "scratchpad", "/scratchpad:input": "scratchpad/input" };

/** Takes over the drafts that release a90f118 left in the browser: one for each user's name and problem. */
export function adoptReleasedDrafts(): void {
  for (const [name, id] of [[document.body.dataset.user ?? guest, owner], [guest, guest]] as const) {
    const prefix = `fore:draft:${name}:`;
    for (const key of keysUnder(prefix)) {
      const [old, slug] = [read<{ code?: string; savedAt?: number }>(key), key.slice(prefix.length)];
      const shelf = new Shelf(id, subjects[slug] ?? `problem/${slug}`);
      const version = { id: randomID(), text: old?.code ?? "", base: "", revision: 1, closed: 0, savedAt: old?.savedAt ?? 0 };
      if (version.text) shelf.put(version);
      if (!shelf.isAtRisk(version)) remove(key);
    }
  }
}
