/** @import { Move, Rules } from "../core/protocol.js" */
import { html, svg } from "../core/lit.js";
import { applyMove, ORDERED_BOARD, travels } from "./moves.js";

const PITCH = 20;

/**
 * A small board with an arrow on each tile that the move takes somewhere, drawn from the rules.
 * @param {Move} move
 * @param {Rules} rules
 */
export function movePicture(move, rules) {
  const cells = travels(ORDERED_BOARD, applyMove(ORDERED_BOARD, move, rules)).map(
    ({ from, across, down }) => {
      const moved = across !== 0 || down !== 0;
      const degrees = (Math.atan2(down, across) * 180) / Math.PI;
      return svg`
      <g transform="translate(${(from.column + 0.5) * PITCH} ${(from.row + 0.5) * PITCH})">
        <rect class=${moved ? "moved" : ""} x="-9" y="-9" width="18" height="18" rx="4"></rect>
        ${moved ? svg`<path d="M-4.5 0h9M1-3.5 4.5 0 1 3.5" transform="rotate(${degrees})"></path>` : ""}
      </g>`;
    },
  );
  return html`<svg class="move-picture" viewBox="0 0 80 40" aria-hidden="true">${cells}</svg>`;
}
