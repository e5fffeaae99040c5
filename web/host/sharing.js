/** @import { LiveRoom } from "./room.js" */
/** @import { Sheet } from "./sheet.js" */
import { copyText } from "../core/clipboard.js";
import { confirmDialog } from "../core/feedback.js";
import { joinAddress } from "../core/join-address.js";
import { html } from "../core/lit.js";
import { hostedRooms } from "../core/storage.js";
import { button } from "../core/widgets.js";
import { t } from "../messages/host.js";
import { invitation } from "./lobby.js";
import { oneLineForm } from "./widgets.js";
import "../core/qr-code.js";

/**
 * @param {string} label
 * @param {string} action
 * @param {string} text
 */
function copyable(label, action, text) {
  const field = html`<input class="input small" name="value" readonly .value=${text}>`;
  return oneLineForm({ label, action, field }, copyText);
}

/**
 * @param {LiveRoom} room
 * @returns {Sheet}
 */
export function screenSheet(room) {
  const view = () => {
    const base = joinAddress(room.server);
    const frame = `<iframe src="${base}/embed/${room.code}" title="${t("appName")}" width="400" height="600"></iframe>`;
    return html`
      <p class="muted">${t("bigScreenHelp")}</p>
      <a class="button primary" href="/watch/${room.code}" target="_blank">${t("openBigScreen")}</a>
      ${copyable(t("watchLink"), t("copyLink"), `${base}/watch/${room.code}`)}
      ${copyable(t("embedCode"), t("copyCode"), frame)}`;
  };
  return { title: t("bigScreen"), view };
}

/**
 * @param {LiveRoom} room
 * @returns {Sheet}
 */
export function invitationSheet(room) {
  return { title: t("invite"), view: () => invitation(room) };
}

/** @param {LiveRoom} room the teacher key, which opens every room, is never put on screen */
export async function showPrivateLink(room) {
  const title = t("remote");
  const token = hostedRooms.get(room.code)?.token;
  if (!token) return room.show({ title, view: () => html`<p>${t("remoteElsewhere")}</p>` });
  if (!(await confirmDialog({ title: t("remoteTitle"), body: t("remoteBody"), action: t("remoteShow") })))
    return;
  const link = `${joinAddress(room.server)}/host/${room.code}#${token}`;
  const view = () => html`
    <p class="muted">${t("remoteHelp")}</p>
    <qr-code class="private-link" .text=${link}></qr-code>
    ${button(t("copyPrivateLink"), () => copyText(link), { symbol: "copy" })}`;
  room.show({ title, view });
}
