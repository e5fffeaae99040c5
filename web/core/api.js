/** @import { Problem } from "./protocol.js" */
/** @import { ServerInfo } from "./answers.js" */
import { errorMessages } from "../messages/errors.js";
import { refusalsInChinese } from "../messages/refusals.js";
import { language, translate } from "./i18n.js";
import { teacherKey } from "./storage.js";

/**
 * @typedef {object} Call
 * @property {string} [method] POST when there is a body, else GET
 * @property {unknown} [body] a Blob or a string goes as it is, anything else as JSON
 * @property {string} [token]
 * @property {number} [timeoutMs]
 */

/** A call that was refused, or that got no answer: then `status` is 0 and `code` is "network". */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {Problem} problem
   */
  constructor(status, { code, reason, message, args }) {
    super(message);
    this.status = status;
    this.code = code;
    this.reason = reason;
    this.args = args;
  }
}

/**
 * Words an ApiError, a socket's `error` message or anything else that was thrown.
 * @param {unknown} error
 */
export function errorText(error) {
  const { reason, args, message } = /** @type {Partial<Problem>} */ (error ?? {});
  if (!reason) return translate(errorMessages.unexpected);
  const known = errorMessages[reason];
  if (known) return translate(known, args);
  const inChinese = language() === "zh" && refusalsInChinese[reason];
  if (inChinese) return translate({ en: inChinese, zh: inChinese }, args);
  return message || translate(errorMessages.unexpected);
}

/**
 * @template [T=unknown]
 * @param {string} path
 * @param {Call} call
 * @returns {Promise<T>} rejects with an ApiError
 */
export function api(path, call = {}) {
  return exchange(path, call, async (response) => (response.status === 204 ? undefined : response.json()));
}

/**
 * Saves a file from a route that needs a token, which a plain link cannot carry.
 * @param {string} path
 * @param {string} filename
 * @param {string | undefined} token
 */
export async function download(path, filename, token) {
  const href = URL.createObjectURL(
    await exchange(path, { token, timeoutMs: 60_000 }, (response) => response.blob()),
  );
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @returns {Promise<ServerInfo>} as the holder of the stored teacher key, if there is one */
export function serverInfo() {
  return api("/api/server", { token: teacherKey.get() });
}

/**
 * Keeps a teacher key only if the server knows it, so that an old link cannot displace a good one.
 * @param {string} key
 */
export async function adoptTeacherKey(key) {
  /** @type {ServerInfo} */
  const { teacher } = await api("/api/server", { token: key });
  if (teacher) teacherKey.set(key);
  return teacher;
}

/**
 * @template T
 * @param {string} path
 * @param {Call} call
 * @param {(response: Response) => Promise<T>} read
 */
async function exchange(path, call, read) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), call.timeoutMs ?? 15_000);
  try {
    const response = await fetch(path, { ...requestOf(call), signal: abort.signal });
    if (!response.ok) throw await refusalOf(response);
    return await read(response);
  } catch (error) {
    if (error instanceof ApiError) throw error;
    const reason = abort.signal.aborted ? "timeout" : "network";
    throw new ApiError(0, { code: "network", reason, message: String(error) });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {Call} call
 * @returns {RequestInit}
 */
function requestOf({ method, body, token }) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body === undefined) return { method, headers, cache: "no-store" };
  const isRaw = body instanceof Blob || typeof body === "string";
  if (!isRaw) headers.set("Content-Type", "application/json");
  return { method: method ?? "POST", headers, body: isRaw ? body : JSON.stringify(body) };
}

/** @param {Response} response a proxy's error page is not in the server's form */
async function refusalOf(response) {
  const { status, statusText: message } = response;
  const problem = await response.json().catch(() => undefined);
  return new ApiError(
    status,
    problem?.code ? problem : { code: "unavailable", reason: "bad_answer", message, args: [status] },
  );
}
