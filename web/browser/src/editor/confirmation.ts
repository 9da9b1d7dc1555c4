import { parse } from "../page";
import { fetchFragment, Outage } from "../server";
import { report } from "./actions";

const pauseMillis = 300;
export const outagePauseMillis = 5000;

const followed = new Set<string>();

/** Where to wait for the compiler's word on the result within root, while that is owed. */
export const awaitedIn = (root: ParentNode): string | undefined => root.querySelector<HTMLElement>("[data-await]")?.dataset.await;

/** Hands over each answer about a submission until its verdict is final, whatever the editor holds by then. */
export async function followConfirmation(submission: string, first: string, show: (html: string) => void): Promise<void> {
  if (followed.has(submission)) return;
  followed.add(submission);
  for (let url: string | undefined = first; url; await pause(pauseMillis)) {
    try {
      const html = await fetchFragment(url);
      show(html);
      url = awaitedIn(parse(html));
    } catch (error) {
      if (error instanceof Outage) await pause(outagePauseMillis);
      else url = void report("The compiler's word will be in your submissions.");
    }
  }
  followed.delete(submission);
}

/** Keeps of an answer only the parts that hold whatever is in the editor. */
export const recordsIn = (html: string): string => [...parse(html).querySelectorAll("#history, #solved")].map((part) => part.outerHTML).join("");

export const pause = (millis: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, millis));
