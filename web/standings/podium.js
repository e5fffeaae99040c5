/** @import { StandingsRow } from "../core/protocol.js" */
import { html, keyed, nothing } from "../core/lit.js";
import { t } from "../messages/standings.js";
import { MOST_ROWS } from "./fit.js";

const PLACES = [1, 2, 3];
/** By place. Three or more winners have the podium to themselves, so their step is the widest. */
const NAMES_ON_A_STEP = [10, 6, 6];

/**
 * Equal players share a step, and a place that a tie skips has none.
 * @param {StandingsRow[]} rows the best rows, or during a reveal those revealed so far
 * @param {boolean} [revealing] places above `rows` are still secret
 */
export function podium(rows, revealing = false) {
  const firstKnown = revealing ? (rows[0]?.rank ?? Number.POSITIVE_INFINITY) : 1;
  const steps = PLACES.flatMap((place) => {
    const holders = rows.filter(({ rank, points }) => rank === place && points > 0);
    if (place >= firstKnown && holders.length === 0) return [];
    const tieGoesOn = rows.length === MOST_ROWS && rows.at(-1)?.rank === place;
    return html`
      <li class="podium-step" data-place=${place}>
        ${keyed(holders.length > 0, holders.length ? names(holders, tieGoesOn) : secret())}
        <div class="podium-block">
          <b>${place}</b>
          ${holders.length ? t("pointCount", { count: holders[0].points }) : nothing}
        </div>
      </li>`;
  });
  if (steps.length === 0) return html`<p class="empty">${t("nobodyScored")}</p>`;
  return html`<ol class="podium plain-list" aria-label=${t("podium")}>${steps}</ol>`;
}

function secret() {
  return html`<div class="podium-names secret" role="img" aria-label=${t("notRevealed")}>?</div>`;
}

/**
 * @param {StandingsRow[]} holders
 * @param {boolean} tieGoesOn past the rows that were sent
 */
function names(holders, tieGoesOn) {
  const shown = holders.slice(0, NAMES_ON_A_STEP[holders[0].rank - 1]);
  const more = holders.length - shown.length;
  return html`
    <div class="podium-names ${holders.length > 1 ? "shared" : ""}">
      ${shown.map(({ name }) => html`<bdi title=${name}>${name}</bdi>`)}
      ${more > 0 ? html`<small>${tieGoesOn ? t("andOthers") : t("andMore", { count: more })}</small>` : nothing}
    </div>`;
}
