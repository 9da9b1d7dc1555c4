import { loadDraft, saveDraft } from "../drafts";

/** Keeps a text area as the code is kept. Text that was posted, or typed before this script came, goes before the draft. */
export function keepInput(box: HTMLTextAreaElement, draftName: string, posted: boolean, onSave: (saved: boolean) => void): void {
  const save = (): void => onSave(saveDraft(draftName, box.value));
  if (posted || box.value !== box.defaultValue) save();
  else box.value = loadDraft(draftName) ?? box.value;
  box.addEventListener("input", save);
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) box.form?.requestSubmit();
  });
}
