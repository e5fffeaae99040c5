// What the big screen and its compact form have in common.
/** @import { State } from "../core/protocol.js" */
/** @import { Scene, WatchedRoom } from "./watched-room.js" */
import { captionedBoard } from "../board/captioned-board.js";
import { troubleMessage } from "../core/connection-status.js";
import { icon } from "../core/icons.js";
import { html, nothing } from "../core/lit.js";
import { homeLink } from "../core/message.js";
import { t } from "../messages/screen.js";
import "../standings/leaderboard.js";

/** @param {State} state */
export function headline({ phase, round, rounds, frozen, settings }) {
  if (phase === "lobby") return t("lobby");
  if (phase === "finished") return t(frozen ? "revealing" : "finished");
  if (settings.pace === "self") return t("selfPaced");
  return t(phase === "review" ? "reviewOf" : "roundOf", { round, rounds });
}

/** @param {State} state */
export function frozenBadge({ frozen }) {
  return frozen ? html`<span class="badge accent" data-frozen>${icon("lock")}${t("frozen")}</span>` : nothing;
}

/**
 * The start and the goal, if everyone shares them and a pause does not hide them.
 * @param {State} state
 */
export function sharedBoards({ phase, paused, puzzle }) {
  if (phase !== "round" || paused || !puzzle?.start || !puzzle.goal) return undefined;
  return html`
    <div class="shared-boards">
      ${captionedBoard(t("startBoard"), puzzle.start)}${captionedBoard(t("goal"), puzzle.goal)}
    </div>`;
}

/** @param {Scene} scene */
export function leaderboard({ state, standings, connection }) {
  const live = state.phase === "round" && !state.frozen;
  const selfPaced = state.settings.pace === "self";
  const detail = state.phase === "lobby" ? "names" : live ? "progress" : "points";
  return html`
    <live-leaderboard .standings=${standings} .connection=${connection} .detail=${detail} .autoPage=${true}
      .showRound=${live && selfPaced} .presence=${!selfPaced && state.phase !== "finished"}></live-leaderboard>`;
}

/**
 * Stands in for the room while there is nothing to show, and says why.
 * @param {WatchedRoom | undefined} room
 */
export function noScene(room) {
  const connection = room?.connection ?? { status: "unknown" };
  const trouble =
    connection.status === "unknown"
      ? troubleMessage(connection, t("noSuchRoom"), homeLink())
      : troubleMessage(connection);
  return html`<main class="page">${trouble}</main>`;
}
