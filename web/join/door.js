// Getting from a link to a seat.
/** @import { Joined, RoomInfo } from "../core/answers.js" */
/** @import { HeldSeat } from "../core/storage.js" */
import { api } from "../core/api.js";
import { load, save, seats, seriesSeats } from "../core/storage.js";
import { randomToken } from "../core/tokens.js";

/** @typedef {{name?: string, listed?: string, seat?: string, pass?: string, pin?: string}} Claim */

/**
 * The latest game of the series that a code belongs to.
 * @param {string} code
 * @returns {Promise<RoomInfo>}
 */
export async function latestRoom(code) {
  /** @type {RoomInfo} */
  const room = await api(`/api/rooms/${code}`);
  if (!room.next) return room;
  const latest = await latestRoom(room.next);
  // Homework keeps its seat here too, for its reviews.
  if (room.pace !== "self") carrySeat(code, latest.code);
  return latest;
}

/**
 * A seat that this browser took in another game of the room's series, if it holds in this one too.
 * @param {RoomInfo} room
 */
export async function earlierSeat({ code, series }) {
  const seat = seriesSeats.get(series);
  if (!seat) return undefined;
  /** @type {RoomInfo} */
  const { seated } = await api(`/api/rooms/${code}`, { token: seat.token });
  return seated ? seat : undefined;
}

/**
 * A seat keeps its token through a series, so this browser's record of it moves on to the next game.
 * @param {string} code
 * @param {string} next
 */
export function carrySeat(code, next) {
  const seat = seats.get(code);
  if (seat && !seats.get(next)) seats.set(next, seat);
  seats.remove(code);
}

/**
 * @param {string} code
 * @param {Claim} claim
 */
export async function takeSeat(code, claim) {
  const token = tokenFor(JSON.stringify([code, claim.name, claim.listed, claim.seat, claim.pass]));
  /** @type {Joined} */
  const seat = await api(`/api/rooms/${code}/players`, { body: { ...claim, token } });
  const held = { ...seat, byCard: Boolean(claim.pass || claim.pin) };
  seats.set(code, held);
  seriesSeats.set(seat.series, held);
  save("joining", undefined);
  return { ...held, code };
}

/**
 * The same person asking again, even after a reload, sends the same token and so gets the same seat.
 * @param {string} person
 */
function tokenFor(person) {
  const last = load("joining", { person: "", token: "" });
  const token = last.person === person ? last.token : randomToken();
  save("joining", { person, token });
  return token;
}

/**
 * Forgets a seat in every game of its series, so that the next person at this browser is led to none of them.
 * @param {HeldSeat} seat
 */
export function forgetInSeries({ series, id }) {
  for (const store of [seats, seriesSeats])
    for (const held of store.all()) if (held.series === series && held.id === id) store.remove(held.code);
}

/**
 * Forgets a seat in one room, unless another tab has since put someone else's in its place.
 * @param {{code: string, token: string}} seat
 */
export function forgetSeat({ code, token }) {
  if (seats.get(code)?.token === token) seats.remove(code);
}
