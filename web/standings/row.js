/** @import { StandingsRow } from "../core/protocol.js" */
import { formatNumber } from "../core/i18n.js";
import { cssVars, html, nothing } from "../core/lit.js";
import { rankBadge } from "../core/widgets.js";
import { t } from "../messages/standings.js";
import { teamName } from "./team-look.js";

/**
 * @typedef {object} Look
 * @property {"names" | "points" | "progress"} detail
 * @property {boolean} showRound
 * @property {boolean} presence
 * @property {boolean} roomy wide enough to name the team
 * @property {(team?: string) => string} colourOf
 * @property {(row: StandingsRow) => void} [pick]
 */

/** Shapes, so that colour is never the only sign. */
const MARKS = { playing: "", par: "★", solved: "✓", unsolved: "✕" };

/**
 * @param {StandingsRow} row
 * @param {Look} look
 */
export function rowView(row, { detail, showRound, presence, roomy, colourOf, pick }) {
  const scored = detail !== "names";
  const offline = presence && !row.online;
  const cells = html`
    ${scored ? rankBadge(row) : nothing}
    <bdi class="standing-name truncate" title=${row.name}>${row.name}</bdi>
    ${offline ? offlineMark() : nothing}
    ${row.team ? html`<bdi class=${roomy ? "standing-note truncate" : "visually-hidden"}>${teamName(row.team)}</bdi>` : nothing}
    ${showRound && row.round ? html`<span class="standing-note">${t("roundShort", { round: row.round })}</span>` : nothing}
    ${detail === "progress" ? progress(row) : nothing}
    ${scored ? pointsCell(row.points) : nothing}`;
  const classes = `standing ${offline ? "offline" : ""}`;
  const colour = cssVars({ "--team": colourOf(row.team) });
  return pick
    ? html`<button type="button" class=${classes} ${colour} @click=${() => pick(row)}>${cells}</button>`
    : html`<div class=${classes} ${colour}>${cells}</div>`;
}

/** @param {number} points */
export function pointsCell(points) {
  return html`<b class="standing-points number">${formatNumber(points)}</b>`;
}

/** @param {Partial<StandingsRow>} row */
export function progress({ moves, par, solved, done }) {
  if (moves === undefined || par === undefined) return nothing;
  const kind = solved ? (moves <= par ? "par" : "solved") : done ? "unsolved" : "playing";
  return html`
    <span class="progress number" data-progress=${kind} role="img" aria-label=${t(`progress.${kind}`, { moves, par })}
      >${MARKS[kind]} ${moves}<small>/${par}</small></span>`;
}

function offlineMark() {
  return html`
    <svg class="icon" viewBox="0 0 24 24" role="img" aria-label=${t("offline")}>
      <path d="M2 9a15 15 0 0120 0M6 13.5a9 9 0 0112 0M12 19v.01M4 3l16 18"></path>
    </svg>`;
}

export function legend() {
  return html`
    <p class="legend" aria-hidden="true">
      <span>${t("legendMoves")}</span>
      <span>${MARKS.par} ${t("legendPar")}</span>
      <span>${MARKS.solved} ${t("legendSolved")}</span>
    </p>`;
}
