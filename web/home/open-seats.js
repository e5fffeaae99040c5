/** @import { RoomInfo } from "../core/answers.js" */
import { api } from "../core/api.js";
import { icon } from "../core/icons.js";
import { html, nothing } from "../core/lit.js";
import { formatCode } from "../core/room-code.js";
import { seats } from "../core/storage.js";
import { t } from "../messages/home.js";

const LOOKED_UP = 6;
const LISTED = 3;

/** This browser's latest seats that are worth going back to: games that go on, and homework with its review. */
export async function openSeats() {
  const newestOfEachSeries = seats
    .all()
    .filter((seat, _, all) => !seat.series || seat === all.find(({ series }) => series === seat.series));
  const found = await Promise.all(newestOfEachSeries.slice(0, LOOKED_UP).map(ifOpen));
  return found.flat().slice(0, LISTED);
}

/** @param {{code: string, token: string, name?: string}} seat */
async function ifOpen({ code, token, name = "" }) {
  /** @type {Promise<RoomInfo>} */
  const request = api(`/api/rooms/${code}`, { token });
  const room = await request.catch((error) => {
    if (error.code === "not_found") seats.remove(code);
    return undefined;
  });
  if (!room) return [];
  const isOver = room.phase === "finished" && !room.next;
  return isOver && room.pace !== "self" ? [] : [{ code, name, title: room.title, isOver }];
}

/** @param {Awaited<ReturnType<typeof openSeats>>} games */
export function seatList(games) {
  if (games.length === 0) return nothing;
  return html`
    <ul class="plain-list stack tight">
      ${games.map(
        ({ code, name, title, isOver }) => html`
          <li><a class="notice accent resume" href="/join/${code}">
            <span class="grow">
              <strong class="truncate">${t(isOver ? "seeReview" : "resume", { name })}</strong>
              <span class="truncate small">${title ?? formatCode(code)}</span>
            </span>
            ${icon("arrow")}
          </a></li>`,
      )}
    </ul>`;
}
