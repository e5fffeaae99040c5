/** @import { ResultRow, Results } from "../core/answers.js" */
import { formatNumber } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { t } from "../messages/print.js";

/** As many as fit across a sheet of A4 or Letter. */
const ROUNDS_IN_A_TABLE = 8;

/** @param {Results} results */
export function marksTables({ rounds, players }) {
  const parts = Array.from({ length: Math.ceil(rounds.length / ROUNDS_IN_A_TABLE) || 1 }, (_, part) =>
    rounds.slice(part * ROUNDS_IN_A_TABLE, (part + 1) * ROUNDS_IN_A_TABLE),
  );
  return html`<p class="help">${t("legend")}</p>${parts.map((part, index) => marksTable(part, players, index + 1))}`;
}

/**
 * @param {Results["rounds"]} rounds
 * @param {ResultRow[]} players
 * @param {number} part
 */
function marksTable(rounds, players, part) {
  const hasTeams = players.some(({ team }) => team);
  /** @param {ResultRow} player */
  const row = (player) => html`
    <tr class=${player.absent ? "muted" : ""}>
      <td>${player.rank ?? "–"}</td>
      <th scope="row">${player.name}</th>
      ${hasTeams ? html`<td>${player.team}</td>` : nothing}
      <td class="number"><strong>${player.absent ? t("absent") : formatNumber(player.points)}</strong></td>
      ${rounds.map((plan) => mark(player, plan))}
    </tr>`;
  return html`
    <div class="table-scroll" tabindex="0" role="region" aria-label=${t("marksPart", { part })}>
      <table class="table marks">
        <thead><tr>
          <th>${t("rank")}</th><th>${t("name")}</th>${hasTeams ? html`<th>${t("team")}</th>` : nothing}
          <th class="number">${t("total")}</th>
          ${rounds.map(
            ({ round, par, voided }) => html`
              <th class="number">${t("round", { round })}<br><small>${voided ? t("voided") : par && t("parOf", { par })}</small></th>`,
          )}
        </tr></thead>
        <tbody>${players.map(row)}</tbody>
      </table>
    </div>`;
}

/**
 * @param {ResultRow} player
 * @param {Results["rounds"][number]} plan
 */
function mark(player, { round, voided }) {
  const attempt = player.rounds.find((played) => played.round === round);
  if (!attempt) return html`<td class="number muted">–</td>`;
  const { points, moves, solved, hints } = attempt;
  const detail = `${solved ? moves : "×"}${hints > 0 ? "*" : ""}`;
  return html`<td class="number ${voided ? "void" : ""}">${formatNumber(points)} <small>(${detail})</small></td>`;
}
