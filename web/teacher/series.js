/** @import { NewRoom } from "../core/answers.js" */
import { api } from "../core/api.js";
import { hostedRooms } from "../core/storage.js";
import { hostToken } from "./access.js";

/**
 * Goes on to the next game of a series, which the same host token opens.
 * @param {string} code
 * @param {string} next
 */
export function followSeries(code, next) {
  const hosted = hostedRooms.get(code);
  if (hosted) hostedRooms.set(next, { token: hosted.token, title: hosted.title });
  location.assign(`/host/${next}`);
}

/**
 * @param {string} code
 * @param {NewRoom} [body] none keeps the settings
 * @param {string} [token]
 */
export async function playAgain(code, body, token = hostToken(code)) {
  /** @type {{code: string}} */
  const next = await api(`/api/rooms/${code}/again`, { method: "POST", body, token });
  followSeries(code, next.code);
}
