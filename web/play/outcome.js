/** @import { Session } from "./session.js" */
import { formatNumber } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { html, nothing } from "../core/lit.js";
import { heading } from "../core/message.js";
import { t } from "../messages/play.js";
import { reviewOf } from "./review-board.js";

/** @typedef {{solved: boolean, moves: number, points: number, par: number, voided?: boolean}} Outcome */

/**
 * @param {[label: string, value: string | number][]} figures
 */
export function figureList(figures) {
  return html`
    <dl class="figures">
      ${figures.map(
        ([label, value]) => html`
          <div>
            <dt class="eyebrow">${label}</dt>
            <dd class="stat">${typeof value === "number" ? formatNumber(value) : value}</dd>
          </div>`,
      )}
    </dl>`;
}

/** @param {Outcome} outcome */
export function outcomeFigures({ moves, par, points, voided }) {
  return html`
    ${figureList([
      [t("moves"), moves],
      [t("par"), par],
      [t("points"), points],
    ])}
    ${voided ? html`<p class="notice warn small">${t("voided")}</p>` : nothing}`;
}

/**
 * How a round went, and what comes next.
 * @param {string} context which round it was
 * @param {Outcome} outcome
 * @param {unknown} onward
 */
export function outcomeCard(context, outcome, onward) {
  const verdict = !outcome.solved ? "unsolved" : outcome.moves === outcome.par ? "perfect" : "solved";
  return html`
    <section class="card stack outcome" data-outcome=${verdict}>
      <div class="outcome-head">
        <span class="outcome-mark">${icon(outcome.solved ? "check" : "flag")}</span>
        <div><p class="eyebrow">${context}</p>${heading(t(`outcome.${verdict}`))}</div>
      </div>
      ${outcomeFigures(outcome)}
      ${onward}
    </section>`;
}

/**
 * @param {Session} session
 * @returns {Outcome | undefined} nothing if the player had no part in the round
 */
export function outcomeOf({ queue, state }) {
  if (!queue) return undefined;
  const { solved, moves, points } = queue.position;
  return { solved, moves, points, par: queue.task.par, voided: state?.voided };
}

/** @param {Session} session */
export function reviewCard({ state }) {
  if (!state) return nothing;
  return html`
    <section class="card stack">
      <h2>${t("review")}</h2>
      ${reviewOf(state.rules, { puzzle: state.puzzle, review: state.you?.review })}
    </section>`;
}
