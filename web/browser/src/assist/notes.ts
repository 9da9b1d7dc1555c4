// What the editor says when it was asked for help and has none. Help that nobody asked for fails silently.
import { report } from "../editor/actions";
import { element } from "../page";
import { messageOf } from "../server";
import { Superseded } from "./questions";

const shownMillis = 4000;

export function explainNothing(message: string): void {
  report(message);
  setTimeout(() => element("activity").textContent === message && report(""), shownMillis);
}

export function explainFailure(error: unknown): void {
  if (!(error instanceof Superseded)) explainNothing(messageOf(error));
}
