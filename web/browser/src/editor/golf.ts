import { Latest } from "../latest";
import { callTool } from "../server";

interface Scored {
  score: { golf: number; tokens: number; nesting: number; chars: number } | null;
}

const quietMillis = 250;

/** Keeps an element showing the server's golf score of the code. Call schedule on it after each edit. */
export function golfMeter(output: HTMLElement, code: () => string, csrf: string): Latest<Scored> {
  const show = ({ score }: Scored): void => {
    const figure = document.createElement("strong");
    figure.textContent = score?.golf ? String(score.golf) : "–";
    output.replaceChildren("Golf ", figure);
    output.title = score ? `${score.tokens} tokens + ${score.nesting} nesting; ${score.chars} chars` : "No score yet";
  };
  return new Latest(quietMillis, (signal) => callTool<Scored>("score", code(), csrf, signal), show, () => show({ score: null }));
}
