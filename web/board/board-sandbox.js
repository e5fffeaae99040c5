/** @import { Move, Rules } from "../core/protocol.js" */
import { announce } from "../core/feedback.js";
import { html } from "../core/lit.js";
import { Component } from "../core/view.js";
import { t } from "../messages/common.js";
import { describeBoard } from "./magic-board.js";
import { applyMove, ORDERED_BOARD } from "./moves.js";
import "./move-pad.js";

/** `<board-sandbox .rules=${rules}>`: a board to try the moves on. Nothing is sent anywhere. */
class BoardSandbox extends Component {
  /** @type {Rules | undefined} */
  rules;
  board = ORDERED_BOARD;

  /** @param {CustomEvent<Move>} event */
  #onMove = ({ detail: move }) => {
    if (!this.rules) return;
    this.board = applyMove(this.board, move, this.rules);
    announce(describeBoard(this.board));
  };

  view() {
    return html`
      <div class="stack">
        <magic-board .board=${this.board} .label=${t("sandbox")}></magic-board>
        <move-pad .rules=${this.rules} @move=${this.#onMove}></move-pad>
      </div>`;
  }
}

Component.define("board-sandbox", BoardSandbox, ["rules", "board"]);
