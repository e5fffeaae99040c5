/** @import { Rules } from "../core/protocol.js" */
import { captionedBoard } from "../board/captioned-board.js";
import { applyLine, movesOf } from "../board/moves.js";
import { html, nothing } from "../core/lit.js";
import { Component } from "../core/view.js";
import { button } from "../core/widgets.js";
import { t } from "../messages/standings.js";
import { shrinkToFit } from "./shrink.js";
import "../board/magic-board.js";

/** @typedef {{name?: string, start: string, goal: string, line: string, moves: number}} Lane no name: a shortest line */

const STEP_MS = 1000;
const REST_STEPS = 3;
const CHIPS = 7;
const SMALLEST_NAME = 0.5;

/** `<line-race .rules=${rules} .lanes=${lanes}>`: replays several lines in step with each other, over and over. */
class LineRace extends Component {
  /** @type {Rules | undefined} */
  rules;
  /** @type {Lane[]} */
  lanes = [];
  #step = 0;
  #paused = false;
  #timer = 0;

  connectedCallback() {
    super.connectedCallback();
    this.#timer = setInterval(() => this.#advance(), STEP_MS);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    clearInterval(this.#timer);
  }

  #advance() {
    if (this.#paused) return;
    const longest = Math.max(0, ...this.lanes.map(({ line }) => line.length));
    this.#step = this.#step < longest + REST_STEPS ? this.#step + 1 : 0;
    this.redraw();
  }

  #toggle = () => {
    this.#paused = !this.#paused;
    this.redraw();
  };

  view() {
    const { rules, lanes } = this;
    if (!rules || lanes.length === 0) return nothing;
    const oneGoal = lanes.some(({ name }) => name === undefined);
    const pause = button(t(this.#paused ? "replayPlay" : "replayPause"), this.#toggle, {
      look: "quiet small",
      symbol: this.#paused ? "play" : "pause",
    });
    return html`
      <div class="lanes" role="group" aria-label=${t("replays")}>
        <div class="lane-aside">
          ${oneGoal ? captionedBoard(t("goal"), lanes[0].goal) : html`<p class="muted">${t("personalBoards")}</p>`}
          ${pause}
        </div>
        ${lanes.map((lane) => this.#lane(lane, rules, oneGoal))}
      </div>`;
  }

  drawn() {
    shrinkToFit(this.querySelectorAll(".lane-head bdi"), SMALLEST_NAME);
  }

  /**
   * @param {Lane} lane
   * @param {Rules} rules
   * @param {boolean} oneGoal
   */
  #lane({ name, start, goal, line, moves }, rules, oneGoal) {
    const step = Math.min(this.#step, line.length);
    const label = name ?? t("shortest");
    // A long line scrolls past, with the move being played in view.
    const first = Math.max(0, Math.min(step - Math.ceil(CHIPS / 2), line.length - CHIPS));
    const chips = movesOf(line.slice(first, first + CHIPS)).map(
      (move, index) =>
        html`<li class="move-chip" aria-current=${first + index + 1 === step ? "step" : nothing}>${move}</li>`,
    );
    return html`
      <div class="lane ${name === undefined ? "shortest" : ""} ${step === line.length ? "arrived" : ""} ${oneGoal ? "" : "own-goal"}">
        <p class="lane-head">
          <bdi class="truncate" title=${label}>${label}</bdi><span>${t("moveCount", { count: moves })}</span>
        </p>
        <magic-board .board=${applyLine(start, line.slice(0, step), rules)} .label=${label}></magic-board>
        <ol class="move-line center ${line.length > first + CHIPS ? "goes-on" : ""}" data-line=${line}>${chips}</ol>
        ${oneGoal ? nothing : captionedBoard(t("goal"), goal)}
      </div>`;
  }
}

Component.define("line-race", LineRace, ["rules", "lanes"]);
