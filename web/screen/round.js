/** @import { Standings, State } from "../core/protocol.js" */
/** @import { Scene } from "./watched-room.js" */
import { roomClock } from "../core/countdown.js";
import { formatDateTime } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { cssVars, html, nothing, repeat } from "../core/lit.js";
import { t } from "../messages/screen.js";
import { teamStandings } from "../standings/teams.js";
import { leaderboard, sharedBoards } from "./parts.js";

const TEAMS_SHOWN = 8;

/**
 * A round in play, or a self-paced game.
 * @param {Scene} scene
 * @param {(compact: boolean) => unknown} joinCard
 */
export function roundStage(scene, joinCard) {
  const { state, standings } = scene;
  const selfPaced = state.settings.pace === "self";
  return html`
    <main class="stage round">
      <div class="stage-side">${selfPaced ? homework(state) : task(scene)}${joinCard(!selfPaced)}</div>
      <div class="stage-main">
        ${tally(standings)}
        ${teamStandings(standings.teams, TEAMS_SHOWN)}
        ${leaderboard(scene)}
        ${standings.frozen ? nothing : feed(standings, state)}
      </div>
    </main>`;
}

/** @param {Scene} scene */
function task(scene) {
  const { state } = scene;
  const par = state.puzzle?.par;
  const inPlaceOfBoards = state.paused
    ? stageMessage("pause", t("paused"), t("boardsHidden"))
    : stageMessage("person", t("ownBoards"), par ? t("ownBoardsHelp", { par }) : "");
  return html`
    <div class="clock-and-par">
      ${roomClock(scene)}
      ${par ? html`<p class="par"><span>${t("par")}</span> <b>${par}</b></p>` : nothing}
    </div>
    ${sharedBoards(state) ?? inPlaceOfBoards}`;
}

/** @param {State} state */
function homework({ rounds, paused, settings: { closesAt } }) {
  const help = closesAt ? t("closesOn", { time: formatDateTime(closesAt) }) : t("ownPace");
  return paused
    ? stageMessage("pause", t("paused"), help)
    : stageMessage("clock", t("roundCount", { count: rounds }), help);
}

/**
 * @param {Parameters<typeof icon>[0]} picture
 * @param {string} title
 * @param {string} help
 */
function stageMessage(picture, title, help) {
  return html`<div class="stage-message">${icon(picture)}<h2>${title}</h2><p>${help}</p></div>`;
}

/** @param {Standings} standings */
function tally({ done, players }) {
  if (done === undefined) return html`<p class="tally">${t("frozenHelp")}</p>`;
  return html`
    <p class="tally number" ${cssVars({ "--share": players ? done / players : 0 })}>
      ${t("doneCount", { done, players })}<span class="tally-bar"></span>
    </p>`;
}

/**
 * @param {Standings} standings
 * @param {State} state
 */
function feed({ feed = [] }, state) {
  const solves = feed.filter(({ round }) => state.round === 0 || round === state.round);
  return html`
    <div class="feed">
      <h2 class="eyebrow">${t("latestSolves")}</h2>
      <ul class="plain-list">
        ${solves.length ? nothing : html`<li class="muted">${t("noSolves")}</li>`}
        ${repeat(
          solves,
          ({ id, round, moves }) => `${id} ${round} ${moves}`,
          ({ name, moves, par }) => html`
            <li class="solve">
              <span aria-hidden="true">${moves <= par ? "★" : "✓"}</span><bdi class="truncate">${name}</bdi>
              <span>${t("moveCount", { count: moves })}</span>
            </li>`,
        )}
      </ul>
    </div>`;
}
