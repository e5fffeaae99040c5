/** @import { Card, RoomInfo, ServerInfo } from "../core/answers.js" */
import { serverInfo } from "../core/api.js";
import { formatDateTime } from "../core/i18n.js";
import { addressChooser, joinAddress } from "../core/join-address.js";
import { html, nothing } from "../core/lit.js";
import { setTitle } from "../core/shell.js";
import { t } from "../messages/print.js";
import { roomName } from "../teacher/access.js";
import { downloadButton } from "../teacher/downloads.js";
import { joinCard } from "../teacher/join-card.js";
import { Pager } from "../teacher/pager.js";
import { code, fetchOfRoom, printable, printBar } from "./printable.js";

/** Twenty sheets at a time: each card asks the server for its QR code. */
const pager = new Pager(200);

/** @type {() => void} */
const redraw = printable(() => Promise.all([fetchOfRoom("/cards"), fetchOfRoom(""), serverInfo()]), view);

/** @param {[{cards: Card[]}, RoomInfo, ServerInfo]} loaded */
function view([{ cards }, room, server]) {
  const heading = t("labelled", { label: t("cards"), text: roomName(room) });
  setTitle(heading);
  const csv = `cards.csv?address=${encodeURIComponent(joinAddress(server))}`;
  const closing = room.closesAt && t("closesOn", { time: formatDateTime(room.closesAt) });
  const note = [room.title, closing].filter(Boolean).join(" · ");
  return html`
    ${printBar(downloadButton(code, csv, "cards.csv", t("downloadCsv")))}
    <div class="stack tight no-print">
      <h1>${heading}</h1>
      <p class="muted">${t(room.personalLinks ? "cardsHelp" : "cardsWorkOnce")}</p>
      ${addressChooser(server, redraw)}
    </div>
    ${cards.length === 0 ? html`<p class="empty">${t("noCards")}</p>` : nothing}
    ${pager.view(cards.length, redraw)}
    <div class="join-cards">${pager.slice(cards).map((card) => joinCard(card, code, server, note))}</div>`;
}
