/** @import { Move, Rules } from "../core/protocol.js" */
import { announce } from "../core/feedback.js";
import { html, nothing } from "../core/lit.js";
import { Component, reducedMotion } from "../core/view.js";
import { iconButton } from "../core/widgets.js";
import { t } from "../messages/common.js";
import { describeBoard } from "./magic-board.js";
import { applyLine, movesOf, ORDERED_BOARD } from "./moves.js";

const STEP_MS = 900;
const REST_MS = 2200;

/** `<line-replay .rules=${rules} .start=${board} .line=${"BCA"}>`: steps through a line. */
class LineReplay extends Component {
  /** @type {Rules | undefined} */
  rules;
  start = ORDERED_BOARD;
  line = "";
  label = "";

  /** How many of the moves have been played. */
  step = 0;
  autoplay = false;

  controls = true;
  #playing = false;
  #timer = 0;

  /** @param {string} property */
  changed(property) {
    if (property === "start" || property === "line") this.step = 0;
    if (!["start", "line", "autoplay"].includes(property)) return;
    // Without controls, playing by itself is the only way to show the line at all.
    queueMicrotask(() => this.#setPlaying(this.autoplay && !(reducedMotion.matches && this.controls)));
  }

  connectedCallback() {
    super.connectedCallback();
    this.#setPlaying(this.#playing);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }

  get #atEnd() {
    return this.step >= this.line.length;
  }

  get #board() {
    return this.rules ? applyLine(this.start, this.line.slice(0, this.step), this.rules) : this.start;
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.#playing = playing;
    clearTimeout(this.#timer);
    if (playing && this.isConnected)
      this.#timer = setTimeout(() => this.#advance(), this.#atEnd ? REST_MS : STEP_MS);
    this.redraw();
  }

  #advance() {
    this.#show(this.#atEnd ? 0 : this.step + 1);
    this.#setPlaying(!this.#atEnd);
  }

  /** @param {number} step */
  #show(step) {
    this.step = Math.max(0, Math.min(this.line.length, step));
  }

  /** @param {number} step */
  #seek(step) {
    this.#setPlaying(false);
    this.#show(step);
    announce(describeBoard(this.#board));
  }

  view() {
    return html`
      <div class="stack tight">
        <magic-board .board=${this.#board} .label=${this.label}></magic-board>
        <ol class="move-line center">
          ${movesOf(this.line).map((move, index) => html`<li>${this.#chip(move, index + 1)}</li>`)}
        </ol>
        ${this.controls ? this.#buttons() : nothing}
      </div>`;
  }

  /**
   * @param {Move} move
   * @param {number} step
   */
  #chip(move, step) {
    const current = step === this.step ? "step" : nothing;
    if (!this.controls) return html`<span class="move-chip" aria-current=${current}>${move}</span>`;
    return html`
      <button type="button" class="move-chip" aria-current=${current} @click=${() => this.#seek(step)}>
        ${move}<span class="visually-hidden">${t("replayMove", { step })}</span>
      </button>`;
  }

  #buttons() {
    const toggle = () => (this.#playing ? this.#setPlaying(false) : this.#advance());
    return html`
      <div class="row tight center">
        ${iconButton("first", t("replayFirst"), () => this.#seek(0))}
        ${iconButton("previous", t("replayPrevious"), () => this.#seek(this.step - 1))}
        ${iconButton(this.#playing ? "pause" : "play", t(this.#playing ? "replayPause" : "replayPlay"), toggle)}
        ${iconButton("next", t("replayNext"), () => this.#seek(this.step + 1))}
      </div>`;
  }
}

Component.define("line-replay", LineReplay, [
  "rules",
  "start",
  "line",
  "label",

  "step",
  "autoplay",

  "controls",
]);
