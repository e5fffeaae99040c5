/** @import { Season } from "../core/answers.js" */
/** @import { LiveRoom } from "./room.js" */
import { formatDateTime, formatNumber } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { rankBadge, segmented } from "../core/widgets.js";
import { t } from "../messages/host.js";
import { classDebrief } from "../standings/debrief.js";
import { Pager } from "../teacher/pager.js";
import { sideBySide } from "./side-by-side.js";

const seasonPager = new Pager(50);
let chosenRound = 1;

/** @param {LiveRoom} room */
export function pastDebriefs(room) {
  return room.debriefs.view(({ rounds }) => {
    const shown = rounds.find(({ round }) => round === chosenRound) ?? rounds[0];
    if (!shown) return html`<p class="empty">${t("noDebriefs")}</p>`;
    const options = rounds.map(({ round }) => ({ value: round, text: round, spoken: t("round", { round }) }));
    const picker = segmented(
      { name: "debrief", label: t("whichRound"), options, chosen: shown.round },
      (round) => {
        chosenRound = round;
        room.changed();
      },
    );
    return html`
      <div class="past-debriefs">
        ${picker}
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
    return html`${sideBySide(seasonPager.slice(players), games.length, table)}${seasonPager.view(players.length, room.changed)}`;
  });
}
