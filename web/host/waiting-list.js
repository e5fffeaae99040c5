/** @import { Named } from "../core/protocol.js" */
/** @import { LiveRoom } from "./room.js" */
import { icon } from "../core/icons.js";
import { html, nothing, repeat } from "../core/lit.js";
import { button } from "../core/widgets.js";
import { t } from "../messages/host.js";

const WAITING_SHOWN = 3;

/** @param {LiveRoom} room */
export function waitingList(room) {
  const waiting = room.state.phase === "finished" ? [] : (room.standings.waiting ?? []);
  /** @param {Named} newcomer */
  const admit = ({ id }) => room.send({ type: "admit", player: id });
  /** @param {Named} newcomer */
  const request = (newcomer) => html`
    <span class="newcomer">
      <button type="button" class="button small primary" @click=${() => admit(newcomer)}>
        ${icon("check")}<span class="truncate">${t("admit", { name: newcomer.name })}</span>
      </button>
      ${button("", () => room.send({ type: "remove", player: newcomer.id }), {
        look: "small quiet",
        symbol: "close",
        spoken: t("turnAway", { name: newcomer.name }),
      })}
    </span>`;
  const requests = html`
    <div class="notice accent row tight">
      <strong>${t("waitingToJoin")}</strong>
      ${repeat(waiting.slice(0, WAITING_SHOWN), ({ id }) => id, request)}
      ${waiting.length > 1 ? button(t("admitAll", { count: waiting.length }), () => waiting.forEach(admit), { look: "small" }) : nothing}
    </div>`;
  return html`<div class="host-waiting" aria-live="polite">${waiting.length > 0 ? requests : nothing}</div>`;
}
