/** @import { Season } from "../core/answers.js" */
/** @import { LiveRoom } from "./room.js" */
import { formatDateTime, formatNumber } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { t } from "../messages/host.js";
import { classDebrief } from "../standings/debrief.js";
import { rankBadge } from "../standings/row.js";
import { Pager } from "./pager.js";
import { sideBySide } from "./side-by-side.js";

const seasonPager = new Pager(50);
let chosenRound = 1;

/** @param {LiveRoom} room */
export function pastDebriefs(room) {
  return room.debriefs.view(({ rounds }) => {
    const shown = rounds.find(({ round }) => round === chosenRound) ?? rounds[0];
    if (!shown) return html`<p class="empty">${t("noDebriefs")}</p>`;
    /** @param {number} round */
    const choice = (round) => html`
      <label>
        <input type="radio" name="debrief" aria-label=${t("round", { round })} .checked=${round === shown.round}
          @change=${() => {
            chosenRound = round;
            room.redraw();
          }}><span>${round}</span>
      </label>`;
    return html`
      <div class="past-debriefs">
        <div class="segmented" role="radiogroup" aria-label=${t("whichRound")}>${rounds.map(({ round }) => choice(round))}</div>
        ${classDebrief({ ...shown, rules: room.state.rules })}
      </div>`;
  });
}

/** @param {LiveRoom} room */
export function seasonTable(room) {
  return room.season.view(({ games, players }) => {
    if (games.length < 2) return html`<p class="empty">${t("noSeason")}</p>`;
    /** @param {Season["players"][number]} player */
    const row = (player) => html`
      <tr>
        <td>${rankBadge(player)}</td><th scope="row"><bdi class="truncate" title=${player.name}>${player.name}</bdi></th>
        <td class="total">${formatNumber(player.points)}</td>
        ${games.map((_, index) => {
          const played = player.games.find(({ game }) => game === index);
          return html`<td>${played ? formatNumber(played.points) : "–"}</td>`;
        })}
      </tr>`;
    /** @param {Season["games"][number]} game @param {number} index */
    const heading = ({ code, createdAt }, index) => html`
      <th><a href="/report/${code}" title=${formatDateTime(createdAt)}>${t("game", { game: index + 1 })}</a></th>`;
    /** @param {Season["players"]} part */
    const table = (part) => html`
      <table class="season">
        <thead><tr><th>${t("rank")}</th><th>${t("name")}</th><th class="total">${t("total")}</th>${games.map(heading)}</tr></thead>
        <tbody>${part.map(row)}</tbody>
      </table>`;
    return html`${sideBySide(seasonPager.slice(players), games.length, table)}${seasonPager.view(players.length, room.redraw)}`;
  });
}
