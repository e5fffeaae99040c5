/** @import { Named, State } from "../core/protocol.js" */
/** @import { LiveRoom } from "./room.js" */
import "../core/countdown.js";
import { formatDateTime } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { html, nothing, repeat } from "../core/lit.js";
import { t } from "../messages/host.js";
import { missingCount } from "./lobby.js";
import { tabs } from "./stage.js";
import { button } from "./widgets.js";

const WAITING_SHOWN = 3;

/** @param {LiveRoom} room */
export function statusLine(room) {
  const { state } = room;
  /** @param {boolean | undefined} on @param {"paused" | "locked" | "frozen" | "voided"} word */
  const badge = (on, word) => (on ? html`<span class="badge warn">${t(word)}</span>` : nothing);
  return html`
    <div class="row host-status">
      <h1 aria-live="polite">${heading(state)}</h1>
      ${room.clock ? html`<count-down .clock=${room.clock}></count-down>` : nothing}
      <p class="muted number" data-count>${headCount(room)}</p>
      ${badge(state.paused, "paused")} ${badge(state.locked, "locked")} ${badge(state.frozen, "frozen")}
      ${badge(state.voided && state.phase === "review", "voided")}
      ${tabs(room)}
    </div>`;
}

/** @param {State} state */
function heading({ phase, round, rounds, settings: { pace, closesAt } }) {
  if (phase === "finished") return t("gameOver");
  if (pace === "self") return closesAt ? t("closesOn", { time: formatDateTime(closesAt) }) : t("openEnded");
  if (phase === "lobby") return t("lobby");
  return t(phase === "round" ? "roundOf" : "afterRound", { round, rounds });
}

/** @param {LiveRoom} room */
function headCount({ state, standings: { players, done, missing = [] } }) {
  const counting = state.phase === "round" && done !== undefined && players > 0;
  const count = counting ? t("doneCount", { done, players }) : t("playerCount", { count: players });
  const expected = state.settings.pace === "self" && missing.length > 0;
  return expected ? `${count} · ${t("notJoined", { count: missingCount(missing) })}` : count;
}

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
