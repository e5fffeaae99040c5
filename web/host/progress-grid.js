/** @import { Seat } from "../core/answers.js" */
/** @import { LiveRoom } from "./room.js" */
import { formatNumber } from "../core/i18n.js";
import { html, repeat } from "../core/lit.js";
import { t } from "../messages/host.js";
import { legend, progress } from "../standings/row.js";

import { seatSheet } from "./seat.js";
import { SeatFinder } from "./seat-finder.js";
import { upTo } from "./widgets.js";

const SEARCH_FROM = 41;
/** A class with this few rounds fits one screen as two tables side by side. */
const SIDE_BY_SIDE = { rounds: 10, seats: 19 };

/** @type {SeatFinder | undefined} */
let finder;

/** @param {LiveRoom} room self-paced work as a pupil × round grid */
export function progressGrid(room) {
  finder ??= new SeatFinder(room);
  /** @param {Seat[]} seats */
  const tables = (seats) => {
    const half = Math.ceil(seats.length / 2);
    const split = room.state.rounds <= SIDE_BY_SIDE.rounds && seats.length >= SIDE_BY_SIDE.seats;
    const parts = split ? [seats.slice(0, half), seats.slice(half)] : [seats];
    return html`<div class="progress-grid">${parts.map((part) => table(room, part))}</div>${legend()}`;
  };
  return finder.view(tables, SEARCH_FROM);
}

/**
 * @param {LiveRoom} room
 * @param {Seat[]} seats
 */
function table(room, seats) {
  const rounds = upTo(room.state.rounds);
  /** @param {Seat} seat */
  const row = (seat) => {
    const name = room.nameOf(seat);
    const total = seat.rounds.reduce((sum, { points }) => sum + points, 0);
    const cells = new Map(seat.rounds.map((cell) => [cell.round, cell]));
    return html`
      <tr class=${seat.rounds.length === 0 ? "muted" : ""}>
        <th scope="row">
          <button type="button" class="truncate" title=${name} @click=${() => room.show(seatSheet(room, { id: seat.id, name }))}>${name}</button>
        </th>
        ${rounds.map((round) => html`<td>${progress(cells.get(round) ?? {})}</td>`)}
        <td class="number">${seat.rounds.length === 0 ? "–" : formatNumber(total)}</td>
      </tr>`;
  };
  return html`
    <div class="table-scroll">
      <table>
        <thead><tr>
          <th>${t("name")}</th>
          ${rounds.map((round) => html`<th><span aria-hidden="true">${round}</span><span class="visually-hidden">${t("round", { round })}</span></th>`)}
          <th class="number">${t("total")}</th>
        </tr></thead>
        <tbody>${repeat(seats, ({ id }) => id, row)}</tbody>
      </table>
    </div>`;
}
