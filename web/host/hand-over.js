/** @import { Card, Seat } from "../core/answers.js" */
/** @import { LiveRoom } from "./room.js" */
import { copyText } from "../core/clipboard.js";
import { complain, confirmDialog } from "../core/feedback.js";
import { html } from "../core/lit.js";
import { button } from "../core/widgets.js";
import { t } from "../messages/host.js";
import { joinCard, personalLink } from "../teacher/join-card.js";

/**
 * @param {LiveRoom} room
 * @param {Seat} seat
 */
export async function handOver(room, seat) {
  const title = t("handOverTitle", { name: room.nameOf(seat) });
  if (await confirmDialog({ title, body: t("handOverBody"), action: t("handOverAction") }))
    room.send({ type: "release", player: seat.id }, () => showCard(room, seat));
}

/**
 * @param {LiveRoom} room
 * @param {Seat} seat
 */
export async function showCard(room, seat) {
  /** @type {{cards: Card[]} | void} */
  const answer = await room.call("cards").catch(complain);
  const found = answer?.cards.find(({ id }) => id === seat.id);
  if (!found) return;
  const card = { ...found, name: room.nameOf(seat) };
  const offer = () => html`
    <p class="muted">${t(room.state.settings.personalLinks ? "cardLasts" : "cardWorksOnce")}</p>
    ${joinCard(card, room.code, room.server)}
    ${button(t("copyLink"), () => copyText(personalLink(card, room.code, room.server)), { symbol: "copy" })}`;
  const taken = () => html`<p class="notice good" role="status">${t("seatTaken", { name: card.name })}</p>`;
  // The seat list may still be from before the seat was released.
  let seenFree = false;
  const view = () =>
    room.seats.view(({ seats }) => {
      const held = seats.some(({ id, status }) => id === seat.id && status === "playing");
      seenFree ||= !held;
      return held && seenFree ? taken() : offer();
    });
  room.show({ title: t("scanOnNewDevice"), view });
}
