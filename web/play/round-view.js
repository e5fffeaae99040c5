/** @import { Clock } from "../core/countdown.js" */
/** @import { Move } from "../core/protocol.js" */
/** @import { Play, Position, Task } from "./prediction.js" */
/** @import { Session } from "./session.js" */
import "../board/magic-board.js";
import "../board/move-pad.js";
import "../core/countdown.js";
import { announce, confirmDialog } from "../core/feedback.js";
import { icon } from "../core/icons.js";
import { shortcutOf } from "../core/keys.js";
import { html, keyed, nothing } from "../core/lit.js";
import { Component } from "../core/view.js";
import { t } from "../messages/play.js";
import { advice, describeChange, describeRound, suggestsReset } from "./coach.js";
import { heading } from "./frame.js";
import { allows, HINT_COST } from "./prediction.js";

/**
 * @typedef {object} Round
 * @property {string} title
 * @property {Task} task
 * @property {Position} position
 * @property {(play: Play) => void} play
 * @property {boolean} [hasHints]
 * @property {boolean} [paused]
 * @property {Clock} [clock]
 * @property {string} [lesson] said in place of the usual advice
 * @property {unknown} [exit] shown in place of the button to give up
 * @property {unknown} [onward] shown in place of the tools
 */

/** @type {Record<string, Play | undefined>} */
const SHORTCUTS = { u: "undo", z: "undo", backspace: "undo", r: "reset", h: "hint" };

/** `<round-view .round=${round}>`: the board in play, its goal and its controls. Use a new one for each round. */
class RoundView extends Component {
  /** @type {Round | undefined} */
  round;
  /** @type {Round | undefined} */
  #announced;

  connectedCallback() {
    super.connectedCallback();
    document.addEventListener("keydown", this.#onKey);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    document.removeEventListener("keydown", this.#onKey);
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    const key = shortcutOf(event, this) ?? "";
    const play = SHORTCUTS[key];
    if (play) this.round?.play(play);
    else if (key === "g" && this.round) announce(describeRound(this.round));
    else return;
    event.preventDefault();
  };

  drawn() {
    const news = this.round && describeChange(this.#announced, this.round);
    this.#announced = this.round;
    if (news) announce(news);
  }

  view() {
    const { round } = this;
    if (!round) return nothing;
    const { task, position, paused, clock } = round;
    const { tone, text } = advice(round);
    return html`
      <div class="round ${position.board === task.goal ? "at-goal" : ""}">
        <div class="round-bar">
          ${heading(round.title)}
          ${clock ? html`<span class="round-clock">${icon("clock")}<count-down .clock=${clock}></count-down></span>` : nothing}
          ${round.exit ?? giveUpButton(round)}
        </div>
        <div class="round-goal">
          <span class="eyebrow" aria-hidden="true">${t("goal")}</span>
          ${paused ? cover() : html`<magic-board .board=${task.goal} .label=${t("goal")}></magic-board>`}
        </div>
        <dl class="round-score">
          <div class=${position.moves > task.par ? "over" : ""}>
            <dt class="eyebrow">${t("moves")}</dt><dd class="stat" data-moves>${position.moves}</dd>
          </div>
          <div><dt class="eyebrow">${t("par")}</dt><dd class="stat">${task.par}</dd></div>
        </dl>
        <div class="round-board">
          ${paused ? cover(t("paused")) : html`<magic-board .board=${position.board} .label=${t("yourBoard")}></magic-board>`}
        </div>
        <p class="round-advice notice ${tone}">${text}</p>
        <move-pad .rules=${task.rules} .hint=${paused ? undefined : position.hint} .disabled=${paused || position.done}
          @move=${(/** @type {CustomEvent<Move>} */ event) => round.play(event.detail)}></move-pad>
        <div class="round-tools">${round.onward ?? tools(round)}</div>
        <p class="round-keys muted small">${t("keys")}</p>
      </div>`;
  }
}

/** @param {string} [label] */
function cover(label) {
  return html`<div class="board-cover">${icon("pause")}${label}</div>`;
}

/** @param {Round} round */
function tools(round) {
  const { task, position } = round;
  const price = task.undo === "counted" ? 1 : 0;
  const takeBack = html`
    ${tool(round, "undo", t("undo"), price)}
    ${tool(round, "reset", t("reset"), price, suggestsReset(round) ? "primary" : "")}`;
  return html`
    ${task.undo === "off" ? nothing : takeBack}
    ${round.hasHints ? tool(round, "hint", t("hint"), HINT_COST, "", t("hintsLeft", { count: position.hintsLeft })) : nothing}`;
}

/**
 * @param {Round} round
 * @param {"undo" | "reset" | "hint"} play
 * @param {string} label
 * @param {number} price
 */
function tool(round, play, label, price, look = "", note = "") {
  const usable = !round.paused && allows(round.position, play, round.task);
  const small = [price ? t("price", { count: price }) : "", note].filter(Boolean).join(" · ");
  return html`
    <button type="button" class="button tool ${look}" data-play=${play} aria-disabled=${!usable}
      aria-keyshortcuts=${play[0].toUpperCase()} @click=${() => round.play(play)}>
      <span>${icon(play)} ${label}</span>${small ? html`<small>${small}</small>` : nothing}
    </button>`;
}

/** @param {Round} round */
function giveUpButton({ position, paused, play }) {
  // Under free undo a solve is banked, and stopping loses nothing.
  const isBanked = position.solved && !position.done;
  const giveUp = async () => {
    const question = { title: t("giveUpTitle"), body: t("giveUpBody"), action: t("giveUp"), danger: true };
    if (isBanked || (await confirmDialog(question))) play("giveUp");
  };
  return html`
    <button type="button" class="button small ${isBanked ? "primary" : "quiet"}" data-play="giveUp"
      ?disabled=${paused || position.done} @click=${giveUp}>
      ${icon(isBanked ? "check" : "flag")}${t(isBanked ? "keepSolve" : "giveUp")}
    </button>`;
}

Component.define("round-view", RoundView, ["round"]);

/**
 * The round that a session is playing.
 * @param {Session} session
 * @param {string} title
 */
export function liveRound(session, title) {
  const { state, queue, clock } = session;
  if (!state || !queue) return nothing;
  /** @type {Round} */
  const round = {
    title,
    task: queue.task,
    position: queue.position,
    hasHints: state.settings.hints > 0 && queue.task.par > 1,
    paused: state.paused,
    clock: state.phase === "round" ? clock : undefined,
    // A dialog may be answered after its round has gone.
    play: (play) => session.queue === queue && session.play(play),
  };
  return keyed(queue, html`<round-view .round=${round}></round-view>`);
}
