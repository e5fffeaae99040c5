/** @import { ServerInfo } from "../core/answers.js" */
import { icon } from "../core/icons.js";
import { joinAddress, joinLink, withoutScheme } from "../core/join-address.js";
import { html, nothing } from "../core/lit.js";
import { formatCode } from "../core/room-code.js";
import { t } from "../messages/standings.js";
import "../core/qr-code.js";

/**
 * The address, code and QR code that let a phone in. It scales with its font size.
 * @param {object} room
 * @param {string} room.code
 * @param {ServerInfo | undefined} room.server
 * @param {boolean} [room.locked]
 * @param {boolean} [room.compact] a strip, with the QR code beside the text
 */
export function joinPanel({ code, server, locked, compact }) {
  const link = joinLink(server, code);
  return html`
    <div class="join-panel ${compact ? "compact" : ""}">
      <div class="join-words">
        <p class="muted">${t("joinAt")}</p>
        <a class="join-address" href=${link} target="_blank">${withoutScheme(joinAddress(server))}</a>
        <p class="muted">${t("withCode")}</p>
        <p class="join-code number">${formatCode(code)}</p>
        ${locked ? html`<p class="join-locked">${icon("lock")} ${t("roomLocked")}</p>` : nothing}
      </div>
      <qr-code .text=${server ? link : ""}></qr-code>
    </div>`;
}
