/** @import { State } from "../core/protocol.js" */
/** @import { Scene } from "./watched-room.js" */
import { movePicture } from "../board/move-picture.js";
import { MOVES } from "../board/moves.js";
import { html, nothing } from "../core/lit.js";
import { t } from "../messages/screen.js";
import { classDebrief } from "../standings/debrief.js";
import { joinPanel } from "../standings/join-panel.js";
import { teamStandings } from "../standings/teams.js";
import { leaderboard } from "./parts.js";
import { roundStage } from "./round.js";
import "../standings/final-standings.js";

/**
 * The big screen below its header.
 * @param {Scene} scene
 * @param {boolean} codeShown
 */
export function stage(scene, codeShown) {
  const { state, standings, connection, server } = scene;
  const { code, locked } = state;
  const joinCard = (/** @type {boolean} */ compact) =>
    codeShown ? html`<div class="join-card">${joinPanel({ code, server, locked, compact })}</div>` : nothing;
  switch (state.phase) {
    case "lobby":
      return html`
        <main class="stage lobby">
          ${joinCard(false)}
          <div class="stage-main">
            <h2 class="number">${t("playerCount", { count: standings.players })}</h2>
            ${leaderboard(scene)}${howToPlay(state)}
          </div>
        </main>`;
    case "round":
      return roundStage(scene, joinCard);
    case "review":
      return html`
        <main class="stage review">
          ${classDebrief(state)}
          <div class="stage-main">${teamStandings(standings.teams, 4)}${leaderboard(scene)}</div>
        </main>`;
    case "finished":
      return html`
        <main class="stage finished">
          <final-standings .standings=${standings} .connection=${connection} .autoPage=${true}></final-standings>
        </main>`;
  }
}

/** @param {State} state */
function howToPlay({ rules, settings }) {
  return html`
    <div class="how-to-play">
      <p><b>${t("howToPlay")}</b> ${t(settings.tiebreak === "time" ? "speedBreaksTies" : "speedIsFree")}</p>
      ${MOVES.map(
        (move) => html`
          <figure>${movePicture(move, rules)}<figcaption><b>${move}</b> ${t(`move${move}`)}</figcaption></figure>`,
      )}
    </div>`;
}
