/** @import { TeamRow } from "../core/protocol.js" */
import { cssVars, html, nothing } from "../core/lit.js";
import { rankBadge } from "../core/widgets.js";
import { t } from "../messages/standings.js";
import { pointsCell } from "./row.js";
import { teamColours, teamName } from "./team-look.js";

/**
 * The teams, best first, in as many columns as fit. Nothing if there are none.
 * @param {TeamRow[] | undefined} teams
 * @param {number} limit
 */
export function teamStandings(teams, limit) {
  if (!teams?.length) return nothing;
  const colourOf = teamColours(teams);
  const rows = teams.slice(0, limit).map(
    (team) => html`
      <li class="standing" ${cssVars({ "--team": colourOf(team.name) })}>
        ${rankBadge(team)}
        <bdi class="standing-name truncate" title=${team.name}>${teamName(team.name)}</bdi>
        ${pointsCell(team.points)}
      </li>`,
  );
  const more = teams.length - rows.length;
  return html`
    <div class="team-standings">
      <ol class="plain-list" aria-label=${t("teams")}>${rows}</ol>
      ${more ? html`<p class="muted small">${t("moreTeams", { count: more })}</p>` : nothing}
    </div>`;
}
