/** @import { Seat } from "../core/answers.js" */
/** @import { LiveRoom } from "./room.js" */
/** @import { Sheet } from "./sheet.js" */
import { html, nothing, repeat } from "../core/lit.js";
import { t } from "../messages/host.js";
import { teamName } from "../standings/team-look.js";
import { seatSheet, seatStatus } from "./seat.js";
import { SeatFinder } from "./seat-finder.js";

/**
 * @param {LiveRoom} room
 * @returns {Sheet}
 */
export function peopleSheet(room) {
  const finder = new SeatFinder(room);
  /** @param {Seat} seat */
  const row = (seat) => html`
    <li>
      <button type="button" class="person" @click=${() => room.show(seatSheet(room, { id: seat.id, name: room.nameOf(seat) }, sheet))}>
        <bdi class="truncate">${room.nameOf(seat)}</bdi>
        ${seat.team ? html`<bdi class="help truncate">${teamName(seat.team)}</bdi>` : nothing} ${seatStatus(seat)}
      </button>
    </li>`;
  /** @type {Sheet} */
  const sheet = {
    title: t("people"),
    wide: true,
    view: () =>
      finder.view((seats) => html`<ul class="plain-list people">${repeat(seats, ({ id }) => id, row)}</ul>`),
  };
  return sheet;
}
