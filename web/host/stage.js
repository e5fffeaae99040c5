/** @import { StandingsRow } from "../core/protocol.js" */
/** @import { LiveRoom } from "./room.js" */
import { captionedBoard } from "../board/captioned-board.js";
import { icon } from "../core/icons.js";
import { html, keyed, nothing } from "../core/lit.js";
import { segmented } from "../core/widgets.js";
import { t } from "../messages/host.js";
import { classDebrief } from "../standings/debrief.js";
import { teamStandings } from "../standings/teams.js";
import { pastDebriefs, seasonTable } from "./afterwards.js";
import { arrivals, invitation } from "./lobby.js";
import { progressGrid } from "./progress-grid.js";
import { seatSheet } from "./seat.js";
import "../board/board-sandbox.js";
import "../standings/final-standings.js";
import "../standings/leaderboard.js";

const TEAMS_SHOWN = 6;

/** @satisfies {Record<string, (room: LiveRoom) => unknown>} */
const VIEWS = {
  arrivals: (room) => beside(invitation(room), arrivals(room, leaderboard(room, "names"))),
  moves: (room) => beside(invitation(room), movesLesson(room)),
  round: (room) => beside(puzzle(room), leaderboard(room, "progress")),
  debrief: (room) => classDebrief(room.state),
  standings: (room) => leaderboard(room, room.state.settings.pace === "self" ? "points" : "progress"),
  progress: progressGrid,
  podium: ({ standings, connection }) =>
    html`<final-standings .standings=${standings} .connection=${connection}></final-standings>`,
  debriefs: pastDebriefs,
  season: seasonTable,
};

/**
 * @param {LiveRoom} room
 * @returns {(keyof typeof VIEWS)[]} in the order of their tabs
 */
function offered({ state: { phase, frozen, settings } }) {
  const alone = settings.pace === "self";
  if (phase === "finished" && frozen) return ["podium"];
  if (phase === "finished")
    return alone ? ["progress", "podium", "debriefs", "season"] : ["podium", "debriefs", "season"];
  if (alone) return ["arrivals", "progress", "standings"];
  if (phase === "lobby") return ["arrivals", "moves"];
  return phase === "round" ? ["round"] : ["debrief", "standings"];
}

/** @param {LiveRoom} room */
function shown(room) {
  const views = offered(room);
  // Settled once, so that the first arrival does not take the QR code away from the others.
  const underWay = views.includes("progress") && room.standings.players > 0;
  room.tab ||= underWay ? "progress" : views[0];
  return views.find((view) => view === room.tab) ?? views[0];
}

/** @param {LiveRoom} room */
export function tabs(room) {
  const views = offered(room);
  if (views.length === 1) return nothing;
  const options = views.map((view) => ({ value: view, text: t(`view.${view}`) }));
  return segmented({ name: "view", label: t("view"), options, chosen: shown(room) }, (view) => {
    room.tab = view;
    room.changed();
  });
}

/** @param {LiveRoom} room */
export function stage(room) {
  const view = shown(room);
  return html`
    <section class="host-stage" data-view=${view} tabindex="0" aria-label=${t(`view.${view}`)}>
      ${keyed(view, VIEWS[view](room))}
    </section>`;
}

/**
 * @param {unknown} side
 * @param {unknown} main
 */
function beside(side, main) {
  return html`<div class="beside"><div class="beside-side">${side}</div><div class="beside-main">${main}</div></div>`;
}

/**
 * @param {LiveRoom} room
 * @param {"names" | "points" | "progress"} detail
 */
function leaderboard(room, detail) {
  const { standings, connection, state } = room;
  /** @param {StandingsRow} row */
  const pick = (row) => room.show(seatSheet(room, row));
  return html`
    ${teamStandings(standings.teams, TEAMS_SHOWN)}
    <live-leaderboard .standings=${standings} .connection=${connection} .detail=${detail} .pick=${pick}
      .showRound=${state.settings.pace === "self"}></live-leaderboard>`;
}

/** @param {LiveRoom} room */
function puzzle({ state: { paused, puzzle } }) {
  if (paused)
    return html`<div class="empty stack"><h2>${icon("pause")} ${t("paused")}</h2><p>${t("boardsHidden")}</p></div>`;
  if (!puzzle) return nothing;
  const { start, goal, par } = puzzle;
  const boards =
    start && goal
      ? [captionedBoard(t("startBoard"), start), captionedBoard(t("goal"), goal)]
      : html`<p class="muted">${t("personalBoards")}</p>`;
  return html`<div class="host-puzzle"><p class="stat">${t("parOf", { par })}</p>${boards}</div>`;
}

/** @param {LiveRoom} room */
function movesLesson({ state }) {
  return html`
    <div class="moves-lesson stack">
      <p class="lead">${t("movesLesson")}</p>
      <board-sandbox .rules=${state.rules}></board-sandbox>
    </div>`;
}
