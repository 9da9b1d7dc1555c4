/** Rewrites the server's UTC times in the reader's own zone, in the same format. */
export function localizeTimes(root: ParentNode): void {
  for (const time of root.querySelectorAll<HTMLTimeElement>("time[data-local]")) {
    time.title = time.textContent ?? "";
    time.textContent = localTime(time.dateTime);
  }
}

export const localTime = (time: string | number): string => new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
