import { t } from "../locales/i18n";
import type { ProblemDetails } from "./types";

/** A request that failed. `message` is fit to show, and `status` is 0 if nothing answered. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    /** The values in the message, such as `row`. Read these, because the wording varies. */
    readonly params: ProblemDetails["params"] = {},
    /** The name of the form's field that is at fault. */
    readonly field?: string,
  ) {
    super(message);
  }
}

/**
 * An error that is not a `Problem` came from the page, most often from a failed script download.
 */
export function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  console.error(error);
  return navigator.onLine
    ? new Problem(500, "script_failed", t("Something went wrong on our side. Please try again."))
    : new Problem(0, "script_failed", t("The site cannot be reached. Check your connection."));
}

const PATIENCE_MS = 20_000;

/** Sends a request. If the site wants its check against spam passed, this passes it and resends. */
export async function exchange(method: string, url: string, body?: unknown): Promise<Response> {
  const response = await send(method, url, body);
  const refusal =
    response.status === 400 &&
    (await response
      .clone()
      .json()
      .catch(() => null));
  if ((refusal?.errors?.[0] ?? refusal)?.code !== "spam_check") return response;
  if (!isSecureContext) {
    const why = t(
      "This site checks newcomers for spam, which works only over HTTPS. Please tell whoever runs it.",
    );
    throw new Problem(400, "spam_check", why);
  }
  const { solve } = await import("./spamCheck");
  const challenge = await (await send("GET", "/api/v1/sign-up/challenge")).json();
  return send(method, url, body, { "X-Altcha": await solve(challenge) });
}

async function send(method: string, url: string, body?: unknown, more?: Record<string, string>) {
  const token = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
  const asItIs = body === undefined || body instanceof FormData || body instanceof Blob;
  try {
    return await fetch(url, {
      method,
      headers: {
        ...more,
        "X-CSRFToken": token,
        ...(!asItIs && { "Content-Type": "application/json" }),
      },
      body: asItIs ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
  } catch {
    throw new Problem(0, "unreachable", t("The site cannot be reached. Check your connection."));
  }
}

/** `path` is under /api/v1, or is the `next` of a page. */
export async function request<T>(method: string, path: string, body?: unknown): Promise<T> {
  const url = new URL(path, `${location.origin}/api/v1/`);
  const response = await exchange(method, url.pathname + url.search, body);
  if (response.status === 204) return undefined as T;
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  const detail = answer?.detail ?? t("Something went wrong on our side. Please try again.");
  throw new Problem(response.status, answer?.code ?? "unexpected", detail, answer?.params);
}
