/** @import { Seat } from "../core/answers.js" */
/** @import { LiveRoom } from "./room.js" */
import { formatNumber } from "../core/i18n.js";
import { html, repeat } from "../core/lit.js";
import { t } from "../messages/host.js";
import { legend, progress } from "../standings/row.js";
import { seatSheet } from "./seat.js";
import { SeatFinder } from "./seat-finder.js";
import { sideBySide } from "./side-by-side.js";
import { upTo } from "./widgets.js";

const SEARCH_FROM = 41;

/** @type {SeatFinder | undefined} */
let finder;

/** @param {LiveRoom} room self-paced work as a pupil × round grid */
export function progressGrid(room) {
  finder ??= new SeatFinder(room);
  /** @param {Seat[]} seats */
  const tables = (seats) =>
    html`${sideBySide(seats, room.state.rounds, (part) => table(room, part))}${legend()}`;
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
        <td class="total">${seat.rounds.length === 0 ? "–" : formatNumber(total)}</td>
        ${rounds.map((round) => html`<td>${progress(cells.get(round) ?? {})}</td>`)}
      </tr>`;
  };
  return html`
    <table class="progress-grid">
      <thead><tr>
        <th>${t("name")}</th><th class="total">${t("total")}</th>
        ${rounds.map((round) => html`<th><span aria-hidden="true">${round}</span><span class="visually-hidden">${t("round", { round })}</span></th>`)}
      </tr></thead>
      <tbody>${repeat(seats, ({ id }) => id, row)}</tbody>
    </table>`;
}
