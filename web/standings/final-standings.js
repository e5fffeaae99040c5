/** @import { Connection } from "../core/connection.js" */
/** @import { Standings, StandingsRow } from "../core/protocol.js" */
import { html, nothing } from "../core/lit.js";
import { Component } from "../core/view.js";
import { t } from "../messages/standings.js";
import { podium } from "./podium.js";
import { teamStandings } from "./teams.js";
import "./leaderboard.js";

/**
 * The final places revealed so far, as standings of their own; nothing unless a reveal is under way.
 * @param {Standings} standings
 */
export function shownDuringReveal(standings) {
  const { frozen, revealed: rows } = standings;
  return frozen && rows?.length ? { ...standings, rows, players: rows.length, offset: 0 } : undefined;
}

/**
 * `<final-standings .standings=${standings} .connection=${connection}>`: a finished game's podium, teams and
 * rows. While they are frozen it shows the places that the host has revealed so far.
 */
class FinalStandings extends Component {
  /** @type {Standings | undefined} */
  standings;
  /** @type {Connection | undefined} */
  connection;
  autoPage = false;

  /** @type {StandingsRow[]} kept for the podium while the list shows another page */
  #leaders = [];

  /** @param {string} property */
  changed(property) {
    if (property !== "standings" || !this.standings) return;
    const { frozen, offset, rows } = this.standings;
    if (frozen) this.#leaders = [];
    else if (offset === 0) this.#leaders = rows;
    else if (this.#leaders.length === 0) this.connection?.send({ type: "page", offset: 0 });
  }

  view() {
    const { standings } = this;
    if (!standings) return nothing;
    const { frozen, revealed = [], offset } = standings;
    const revealing = shownDuringReveal(standings);
    const awaitingLeaders = !frozen && offset > 0 && this.#leaders.length === 0;
    return html`
      <div class="final-top">
        ${awaitingLeaders ? nothing : podium(frozen ? revealed : this.#leaders, frozen)}
        ${frozen ? nothing : teamStandings(standings.teams, 6)}
      </div>
      <div class="final-list">
        ${frozen ? html`<p class="eyebrow">${t(revealing ? "revealedSoFar" : "beforeFreeze")}</p>` : nothing}
        <live-leaderboard .standings=${revealing ?? standings} .detail=${"points"} .autoPage=${this.autoPage}
          .presence=${false} .connection=${revealing ? undefined : this.connection}></live-leaderboard>
      </div>`;
  }
}

Component.define("final-standings", FinalStandings, ["standings", "connection", "autoPage"]);
