import { html } from "../core/lit.js";
import "./magic-board.js";

/**
 * @param {string} caption
 * @param {string | undefined} board
 */
export function captionedBoard(caption, board) {
  return html`
    <div class="captioned-board">
      <p class="eyebrow" aria-hidden="true">${caption}</p>
      <magic-board .board=${board} .label=${caption}></magic-board>
    </div>`;
}
