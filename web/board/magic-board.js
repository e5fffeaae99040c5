import { html, repeat, svg } from "../core/lit.js";
import { Component, reducedMotion } from "../core/view.js";
import { t } from "../messages/common.js";
import { cellOf, ORDERED_BOARD, rowsOf, travels } from "./moves.js";

/** From one tile to the next, in the drawing's units. */
const PITCH = 108;
const SLIDE = { duration: 240, easing: "cubic-bezier(0.25, 0.7, 0.25, 1)" };

/**
 * The board in words, row by row as it is seen.
 * @param {string} board
 */
export function describeBoard(board) {
  const { top, bottom } = rowsOf(board);
  return t("boardRows", { top: top.join(" "), bottom: bottom.join(" ") });
}

/** `<magic-board .board=${"12345678"} .label=${…}>`: fills its width, and slides when `board` changes. */
class MagicBoard extends Component {
  board = ORDERED_BOARD;
  label = "";
  #shown = "";

  view() {
    // A fixed order in the document lets each tile keep its element.
    const tiles = [...this.board].sort();
    const label = t("labelled", { label: this.label || t("board"), text: describeBoard(this.board) });
    return html`
      <svg viewBox="0 0 448 232" role="img" aria-label=${label}>
        <rect class="board-tray" width="448" height="232" rx="26"></rect>
        <svg x="8" y="8" width="432" height="216">
          <g class="wrapping-tiles"></g>
          ${repeat(
            tiles,
            (tile) => tile,
            (tile) => tileView(tile, this.board.indexOf(tile)),
          )}
        </svg>
      </svg>`;
  }

  drawn() {
    const before = this.#shown;
    if (before === this.board) return;
    this.#shown = this.board;
    this.dataset.board = this.board;
    // A quick second move cuts the first one short: the picture never lags behind the player.
    for (const animation of this.getAnimations({ subtree: true })) animation.finish();
    if (before && !reducedMotion.matches) this.#slide(before);
  }

  /** @param {string} before */
  #slide(before) {
    for (const { tile, from, to, across, down } of travels(before, this.board)) {
      const element = this.querySelector(`[data-tile="${tile}"]`);
      if (!element || (across === 0 && down === 0)) continue;
      if (from.column + across !== to.column) this.#slideOut(element, from, across);
      element.animate([frame(to.column - across, from.row), frame(to.column, to.row)], SLIDE);
    }
  }

  /**
   * A copy of a wrapping tile leaves at one side while the tile itself enters at the other.
   * @param {Element} element
   * @param {{column: number, row: number}} from
   * @param {number} across
   */
  #slideOut(element, { column, row }, across) {
    const copy = /** @type {Element} */ (element.cloneNode(true));
    copy.removeAttribute("data-tile");
    this.querySelector(".wrapping-tiles")?.append(copy);
    const leaving = copy.animate([frame(column, row), frame(column + across, row)], {
      ...SLIDE,
      fill: "forwards",
    });
    leaving.onfinish = () => copy.remove();
  }
}

/**
 * @param {number} column
 * @param {number} row
 */
function frame(column, row) {
  return { transform: `translate(${column * PITCH}px, ${row * PITCH}px)` };
}

/**
 * @param {string} tile
 * @param {number} index
 */
function tileView(tile, index) {
  const { column, row } = cellOf(index);
  return svg`
    <g class="tile tile-${tile}" data-tile=${tile} transform="translate(${column * PITCH} ${row * PITCH})">
      <rect x="4" y="4" width="100" height="100" rx="16"></rect>
      <rect class="tile-edge" x="4" y="24" width="100" height="80" rx="16"></rect>
      <rect x="4" y="4" width="100" height="93" rx="16"></rect>
      <text x="54" y="72">${tile}</text>
    </g>`;
}

Component.define("magic-board", MagicBoard, ["board", "label"]);
