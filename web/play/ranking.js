import { formatNumber } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { rankBadge } from "../core/widgets.js";
import { t } from "../messages/play.js";

/** @typedef {{rank: number, name: string, points: number, detail?: string, isYou?: boolean}} Place */

/**
 * The best places, and the viewer's own wherever it is.
 * @param {string} title
 * @param {Place[]} places best first
 * @param {number} limit
 */
export function ranking(title, places, limit) {
  const shown = places.filter(({ isYou }, index) => index < limit || isYou);
  return html`
    <ol class="plain-list ranking" aria-label=${title}>
      ${shown.map(
        ({ rank, name, points, detail, isYou }) => html`
          <li class=${isYou ? "you" : ""}>
            ${rankBadge({ rank, points })}
            <span class="grow">
              <bdi class="truncate">${name}</bdi>
              ${detail ? html`<small class="truncate muted">${detail}</small>` : nothing}
            </span>
            ${isYou ? html`<span class="eyebrow">${t("you")}</span>` : nothing}
            <b class="number">${formatNumber(points)}</b>
          </li>`,
      )}
    </ol>`;
}
