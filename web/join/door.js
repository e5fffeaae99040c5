// Getting from a link to a seat.
/** @import { Joined, RoomInfo } from "../core/answers.js" */
import { api } from "../core/api.js";
import { load, save, seats } from "../core/storage.js";
import { randomToken } from "../core/tokens.js";

/** @typedef {{name?: string, seat?: string, pass?: string, pin?: string}} Claim */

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
  carrySeat(code, latest.code);
  return latest;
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
  const token = tokenFor(JSON.stringify([code, claim.name, claim.seat, claim.pass]));
  /** @type {Joined} */
  const seat = await api(`/api/rooms/${code}/players`, { body: { ...claim, token } });
  seats.set(code, { ...seat, byCard: Boolean(claim.pass || claim.pin) });
  save("joining", undefined);
  return { code, token: seat.token };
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
 * Forgets a seat, unless another tab has since put someone else's in its place.
 * @param {{code: string, token: string}} seat
 */
export function forgetSeat({ code, token }) {
  if (seats.get(code)?.token === token) seats.remove(code);
}
