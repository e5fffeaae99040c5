import { html } from "../core/lit.js";
import { t } from "../messages/play.js";

/**
 * How far the goal was after each step: a good line runs straight down. The steps say the same in words.
 * @param {number[]} distances
 * @param {number} cursor
 */
export function distanceGraph(distances, cursor) {
  const last = distances.length - 1;
  const farthest = Math.max(...distances);
  const points = distances.map(
    (distance, index) => `${(100 * index) / Math.max(1, last)} ${100 - (100 * distance) / farthest}`,
  );
  const at = Math.min(cursor, last);
  return html`
    <div class="distance-graph" aria-hidden="true">
      <span class="eyebrow">${t("toGoal", { count: distances[at] })}</span>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="area" d="M0 100L${points.join("L")}V100z"></path>
        <path class="axis" d="M0 100H100"></path>
        <path d="M${points.join("L")}"></path>
        <path class="cursor" d="M${points[at]}h0"></path>
      </svg>
    </div>`;
}
