// What every teacher's page needs of a room that this browser hosts.
/** @import { NewRoom, ServerInfo } from "../core/answers.js" */

import { api, download } from "../core/api.js";
import { complain, confirmDialog } from "../core/feedback.js";
import { joinAddress, withoutScheme } from "../core/join-address.js";
import { html, nothing } from "../core/lit.js";
import { formatCode } from "../core/room-code.js";
import { hostedRooms, teacherKey } from "../core/storage.js";
import { button } from "../core/widgets.js";
import { t } from "../messages/teacher.js";

/** @param {string} code */
export function hostToken(code) {
  return hostedRooms.get(code)?.token ?? teacherKey.get();
}

/** @param {{code: string, title?: string}} room */
export function roomName({ code, title }) {
  return title ?? t("roomNamed", { code: formatCode(code) });
}

/**
 * Goes on to the next game of a series, which the same host token opens.
 * @param {string} code
 * @param {string} next
 */
export function followSeries(code, next) {
  const hosted = hostedRooms.get(code);
  if (hosted) hostedRooms.set(next, { token: hosted.token });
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

/**
 * @param {{code: string, title?: string}} room
 * @returns {Promise<boolean>} whether the teacher confirmed, and the room is gone
 */
export async function deleteRoom(room) {
  const title = t("deleteTitle", { room: roomName(room) });
  if (!(await confirmDialog({ title, body: t("deleteBody"), action: t("delete"), danger: true })))
    return false;
  try {
    await api(`/api/rooms/${room.code}`, { method: "DELETE", token: hostToken(room.code) });
  } catch (error) {
    complain(error);
    return false;
  }
  hostedRooms.remove(room.code);
  return true;
}

/**
 * @param {string} code
 * @param {string} route after the room's own path
 * @param {string} file the end of the saved file's name
 * @param {string} label
 */
export function downloadButton(code, route, file, label) {
  const save = () =>
    download(`/api/rooms/${code}/${route}`, `magic-board-${code}-${file}`, hostToken(code)).catch(complain);
  return button(label, save, { symbol: "download" });
}

/** @param {string} code */
export function resultDownloads(code) {
  return [
    downloadButton(code, "results.csv", "results.csv", t("downloadCsv")),
    downloadButton(code, "results", "results.json", t("downloadJson")),
  ];
}

/** @param {ServerInfo | undefined} server */
export function homeWarning(server) {
  if (!server || server.reachableFromHome) return nothing;
  return html`<p class="notice warn small">${t("notFromHome", { address: withoutScheme(joinAddress(server)) })}</p>`;
}

/** A page for a browser that cannot open the room. */
export function noAccess() {
  return html`
    <div class="card stack">
      <h1>${t("noAccessTitle")}</h1>
      <p>${t("noAccessBody")}</p>
      <a class="button primary" href="/host">${t("yourRooms")}</a>
    </div>`;
}
