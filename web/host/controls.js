/** @import { LiveRoom } from "./room.js" */
import { confirmDialog } from "../core/feedback.js";
import { html, nothing } from "../core/lit.js";
import { button } from "../core/widgets.js";
import { t } from "../messages/host.js";
import { followSeries } from "../teacher/series.js";
import { againSheet, decidingRoundSheet, resultsSheet, teamsSheet } from "./game-sheets.js";
import { moreSheet } from "./more.js";
import { peopleSheet } from "./people.js";
import { rosterSheet } from "./roster.js";
import { screenSheet } from "./sharing.js";

const ADDED_SECONDS = 30;
const MAIN = "primary large";

/** @typedef {{main: unknown, others: unknown[]}} Steps `main` keeps its element, and so the focus, from phase to phase */

/** @param {LiveRoom} room */
export function controlBar(room) {
  const { phase, settings } = room.state;
  const preparing = phase === "lobby" || (settings.pace === "self" && phase !== "finished");
  const { main, others } = steps(room);
  return html`
    <div class="host-controls" role="group" aria-label=${t("controls")}>
      <div class="host-tools">
        ${button(t("people"), () => room.show(peopleSheet(room)), { look: "quiet", symbol: "person" })}
        ${button(t("bigScreen"), () => room.show(screenSheet(room)), { look: "quiet", symbol: "screen" })}
        ${button(t("more"), () => room.show(moreSheet(room)), { look: "quiet", symbol: "plus" })}
      </div>
      <div class="host-steps">
        ${preparing ? button(t("roster"), () => room.show(rosterSheet(room))) : nothing}
        ${preparing ? button(t("teams"), () => room.show(teamsSheet(room))) : nothing}
        ${others.filter(Boolean)}
      </div>
      ${main}
    </div>`;
}

/**
 * @param {LiveRoom} room
 * @returns {Steps}
 */
function steps(room) {
  const { phase, frozen, settings } = room.state;
  if (phase === "finished") return frozen ? revealing(room) : afterwards(room);
  if (settings.pace === "self")
    return { main: results(room, MAIN), others: [room.state.paused && pauseSwitch(room, "")] };
  return phase === "round" ? inRound(room) : betweenRounds(room);
}

/**
 * @param {LiveRoom} room
 * @param {string} look
 */
function pauseSwitch(room, look) {
  return room.state.paused
    ? button(t("resume"), () => room.send({ type: "resume" }), { look, symbol: "play" })
    : button(t("pause"), () => room.send({ type: "pause" }), { look, symbol: "pause" });
}

/**
 * @param {LiveRoom} room
 * @param {string} look
 */
function results(room, look) {
  return button(t("results"), () => room.show(resultsSheet(room)), { look, symbol: "download" });
}

/**
 * @param {LiveRoom} room
 * @returns {Steps}
 */
function inRound(room) {
  const { round } = room.state;
  const addTime = () => room.send({ type: "addTime", round, seconds: ADDED_SECONDS });
  const end = async () => {
    const question = { title: t("endRoundTitle", { round }), body: t("endRoundBody"), action: t("endRound") };
    if (await confirmDialog(question, room.stage.signal)) room.send({ type: "endRound", round });
  };
  return {
    main: pauseSwitch(room, MAIN),
    others: [
      button(t("addTime", { seconds: ADDED_SECONDS }), addTime, { symbol: "clock" }),
      button(t("endRound"), end, { symbol: "flag" }),
    ],
  };
}

/**
 * @param {LiveRoom} room
 * @returns {Steps}
 */
function betweenRounds(room) {
  const { round, rounds, frozen, paused, nextInMs } = room.state;
  const pause = (paused || nextInMs !== undefined) && pauseSwitch(room, "");
  if (round === rounds)
    return {
      main: button(t("finalStandings"), () => room.send({ type: "finish" }), { look: MAIN, symbol: "flag" }),
      others: [pause, button(t("decidingRound"), () => room.show(decidingRoundSheet(room)))],
    };
  const start = async () => {
    const question = { title: t("startEmptyTitle"), body: t("startEmptyBody"), action: t("startAnyway") };
    if (room.standings.players > 0 || (await confirmDialog(question, room.stage.signal)))
      room.send({ type: "start", round: round + 1 });
  };
  const beforeLast = round > 0 && round === rounds - 1 && !frozen;
  return {
    main: button(t("start", { round: round + 1 }), start, { look: MAIN, symbol: "play" }),
    others: [
      pause,
      beforeLast && button(t("freeze"), () => room.send({ type: "freeze" }), { symbol: "lock" }),
    ],
  };
}

/**
 * @param {LiveRoom} room
 * @returns {Steps}
 */
function revealing(room) {
  const { players, nextPlace: next = players } = room.standings;
  /** @param {number} place */
  const reveal = (place) => () => room.send({ type: "reveal", place });
  const skips = [10, 3]
    .filter((top) => next > top)
    .map((top) => button(t("skipTo", { top }), () => room.send({ type: "skipTo", top })));
  return {
    main: button(t("reveal", { place: next }), reveal(next), { look: MAIN }),
    others: [...skips, next > 1 && button(t("revealAll"), reveal(1))],
  };
}

/**
 * @param {LiveRoom} room
 * @returns {Steps}
 */
function afterwards(room) {
  const next = room.nextGame;
  return {
    main: next
      ? button(t("nextGame"), () => followSeries(room.code, next), { look: MAIN, symbol: "arrow" })
      : button(t("playAgain"), () => room.show(againSheet(room)), { look: MAIN, symbol: "reset" }),
    others: [results(room, "")],
  };
}
