/** @import { State } from "../core/protocol.js" */
/** @import { LiveRoom } from "./room.js" */
import { roomClock } from "../core/countdown.js";
import { formatDateTime } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { t } from "../messages/host.js";
import { missingCount } from "./lobby.js";
import { tabs } from "./stage.js";

/** @param {LiveRoom} room */
export function statusLine(room) {
  const { state } = room;
  /** @param {boolean | undefined} on @param {"paused" | "locked" | "frozen" | "voided"} word */
  const badge = (on, word) => (on ? html`<span class="badge warn">${t(word)}</span>` : nothing);
  return html`
    <div class="row host-status">
      <h1 aria-live="polite">${heading(state)}</h1>
      ${room.clock ? html`<p class="row tight muted">${roomClock(room)}</p>` : nothing}
      <p class="muted number" data-count>${headCount(room)}</p>
      ${badge(state.paused, "paused")} ${badge(state.locked && state.phase !== "finished", "locked")} ${badge(state.frozen, "frozen")}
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
