/** @import { Json } from "./types.js" */

import { language } from "../text/format.js";
import { t } from "../text/index.js";
import { boot, streaming } from "./boot.js";

export class Refusal extends Error {
  /** @param {Json} error */
  constructor(error) {
    super(error.message);
    /** @type {string} */
    this.code = error.code;
    /** @type {string | undefined} The one at fault, as `options.rounds`. */
    this.field = error.field;
  }
}

/** Signing in changes it, with no reload. */
export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
}

/** @type {Map<string, string>} The keys of the POSTs whose answers have not come. */
const unanswered = new Map();

/** @param {string} path @param {Json | Blob} [body] */
function fingerprint(path, body) {
  return `${path} ${body instanceof Blob ? `${body.size} ${/** @type {File} */ (body).name}` : JSON.stringify(body)}`;
}

/**
 * A POST that is sent again before its answer has come makes nothing twice.
 * @param {string} method
 * @param {string} path Under /api/v1.
 * @param {Json | Blob} [body]
 * @param {(url: URL, request: RequestInit) => Promise<Response>} [send]
 * @returns {Promise<any>}
 */
export async function api(method, path, body, send = fetch) {
  const url = new URL(`/api/v1${path}`, location.href);
  if (streaming) url.searchParams.set("view", "stream");
  const asked = fingerprint(path, body);
  const key =
    method === "POST" && (unanswered.get(asked) ?? crypto.getRandomValues(new Uint32Array(4)).join("-"));
  if (key) unanswered.set(asked, key);
  const response = await send(url, {
    method,
    headers: {
      "Accept-Language": language,
      "Content-Type": "application/json",
      "X-Korchma-Player": String(boot.me?.id ?? ""),
      "X-CSRFToken": csrfToken(),
      ...(key && { "Idempotency-Key": key }),
    },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    signal: AbortSignal.timeout(body instanceof Blob ? 120_000 : 20_000),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  const settled = response?.ok ? answer || response.status === 204 : answer?.error?.code === "stale";
  if (settled) unanswered.delete(asked);
  if (response?.status === 204) return null;
  if (response?.status === 202 && answer)
    return { ...answer, retryAfter: Number(response.headers.get("Retry-After")) };
  if (response?.ok && answer) return answer;
  throw new Refusal(answer?.error ?? { code: "unreachable", message: t.unreachable });
}
