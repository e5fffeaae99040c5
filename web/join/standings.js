/** @import { Season } from "../core/answers.js" */
/** @import { Session } from "../play/session.js" */
import { formatNumber } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { html, nothing } from "../core/lit.js";
import { t } from "../messages/join.js";
import { ranking } from "../play/ranking.js";
import { teamName } from "../standings/team-look.js";

/**
 * @param {Session} session
 * @param {number} limit
 */
export function standingsCard({ standings, state }, limit) {
  const you = state?.you;
  if (!standings || !you) return nothing;
  const { frozen, teams = [] } = standings;
  const places = standings.rows.map(({ id, name, rank, points }) => ({
    name,
    rank,
    points,
    isYou: id === you.id,
  }));
  // A large room sends its best rows only. While frozen, the player's total is ahead of the table.
  if (you.rank && !frozen && !places.some(({ isYou }) => isYou))
    places.push({ name: you.name, rank: you.rank, points: you.total, isYou: true });
  const teamPlaces = teams.map((team) => ({
    ...team,
    name: teamName(team.name),
    isYou: team.name === you.team,
  }));
  return html`
    <section class="card stack tight" data-standings>
      <div class="row spread">
        <h2>${t("standings")}</h2><span class="muted small">${t("playerCount", { count: standings.players })}</span>
      </div>
      ${frozen ? html`<p class="notice accent small">${icon("lock")} ${t("frozenHelp")}</p>` : nothing}
      ${ranking(t("standings"), places, limit)}
      ${teams.length ? html`<h3 class="eyebrow">${t("teams")}</h3>${ranking(t("teams"), teamPlaces, limit)}` : nothing}
    </section>`;
}

/**
 * Nothing until the series has a second game.
 * @param {Season | undefined} season
 * @param {string | undefined} you
 */
export function seasonCard(season, you) {
  if (!season || season.games.length < 2) return nothing;
  const places = season.players.map(({ id, games, ...place }) => ({
    ...place,
    isYou: id === you,
    detail: games.map(({ points }) => formatNumber(points)).join(" + "),
  }));
  return html`
    <section class="card stack tight" data-season>
      <div class="row spread">
        <h2>${t("season")}</h2><span class="muted small">${t("gameCount", { count: season.games.length })}</span>
      </div>
      ${ranking(t("season"), places, 10)}
    </section>`;
}
