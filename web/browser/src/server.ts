/** The server's reason for not doing what was asked. */
export class Refusal extends Error {
  constructor(
    message: string,
    /** Seconds until it is worth asking again, or 0. */
    readonly retryAfter = 0,
  ) {
    super(message);
  }
}

/** The server is down, or out of reach. */
export class Outage extends Refusal {}

/** Fetches the parts of a page that a request changes, as HTML. */
export async function fetchFragment(url: string, init: RequestInit = {}): Promise<string> {
  const response = await request(url, { ...init, headers: { Accept: "text/html, application/json", "Fore-Fragment": "1" } });
  return response.text();
}

/** Posts code to one of the API's tools. */
export async function callTool<T>(name: string, code: string, csrf: string, signal?: AbortSignal): Promise<T> {
  const response = await callAPI(name, csrf, { method: "POST", body: JSON.stringify({ code }), signal });
  return (await response.json()) as T;
}

/** Calls the API as the user whose page this is. */
export function callAPI(path: string, csrf: string, init: RequestInit = {}): Promise<Response> {
  return request(`/api/v1/${path}`, { ...init, headers: { "Content-Type": "application/json", "X-CSRF-Token": csrf } });
}

async function request(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch(() => {
    throw new Outage("The server cannot be reached. Check your connection and try again.");
  });
  if (response.ok) return response;
  // A proxy's error page is not JSON.
  const body = (await response.json().catch(() => ({}))) as { error?: { message?: string } };
  const message = body.error?.message ?? `The server answered with status ${response.status}. Try again in a moment.`;
  throw new (!body.error && response.status >= 500 ? Outage : Refusal)(message, Number(response.headers.get("Retry-After")) || 0);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The token that a request on a form's behalf must carry. */
export function csrfOf(form: HTMLFormElement): string {
  return String(new FormData(form).get("csrf"));
}
