/** @import { Card, ServerInfo } from "../core/answers.js" */
import { joinAddress, joinLink, withoutScheme } from "../core/join-address.js";
import { html } from "../core/lit.js";
import { formatCode } from "../core/room-code.js";
import { t } from "../messages/teacher.js";
import { teamLabel } from "../standings/team-look.js";
import "../core/qr-code.js";

/**
 * @param {Card} card
 * @param {string} code
 * @param {ServerInfo | undefined} server
 */
export function personalLink(card, code, server) {
  return `${joinLink(server, code)}#pass=${card.pass}`;
}

/**
 * All that a pupil needs to take one seat: by scanning, or by typing.
 * @param {Card} card
 * @param {string} code
 * @param {ServerInfo | undefined} server
 * @param {string} [note]
 */
export function joinCard(card, code, server, note) {
  return html`
    <div class="join-card">
      <qr-code .text=${personalLink(card, code, server)}></qr-code>
      <div>
        <p class="join-card-name">${card.name}</p>
        <p class="help">${[card.team && teamLabel(card.team), note].filter(Boolean).join(" · ")}</p>
        <p class="join-card-address">${withoutScheme(joinAddress(server))}</p>
        <dl>
          <dt>${t("roomCode")}</dt><dd>${formatCode(code)}</dd>
          <dt>${t("pin")}</dt><dd data-pin>${card.pin}</dd>
        </dl>
      </div>
    </div>`;
}
