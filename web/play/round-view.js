/** @import { Clock } from "../core/countdown.js" */
/** @import { Move } from "../core/protocol.js" */
/** @import { Play, Position, Task } from "./prediction.js" */
/** @import { Session } from "./session.js" */
import { announce } from "../core/feedback.js";
import { icon } from "../core/icons.js";
import { ShortcutComponent } from "../core/keys.js";
import { html, keyed, nothing } from "../core/lit.js";
import { heading } from "../core/message.js";
import { Component } from "../core/view.js";
import { t } from "../messages/play.js";
import { advice, describeChange, describeRound } from "./coach.js";
import { giveUpButton, tools } from "./round-tools.js";
import "../board/magic-board.js";
import "../board/move-pad.js";
import "../core/countdown.js";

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
class RoundView extends ShortcutComponent {
  /** @type {Round | undefined} */
  round;
  /** @type {Round | undefined} */
  #announced;
  #shown = new AbortController();

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#shown.abort();
  }

  /** @param {string} key */
  onShortcut(key) {
    const play = SHORTCUTS[key];
    if (play) this.round?.play(play);
    else if (key === "g" && this.round) announce(describeRound(this.round));
    else return false;
    return true;
  }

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
          ${round.exit ?? giveUpButton(round, this.#shown.signal)}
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
        <p class="round-keys muted small">${keyHelp(round)}</p>
      </div>`;
  }
}

/** @param {Round} round */
function keyHelp({ task, hasHints }) {
  return [t("keys.move"), task.undo !== "off" && t("keys.undo"), hasHints && t("keys.hint"), t("keys.speak")]
    .filter(Boolean)
    .join(" · ");
}

/** @param {string} [label] */
function cover(label) {
  return html`<div class="board-cover">${icon("pause")}${label}</div>`;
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
    // Until the next frame, the controls of a round that has gone are still there.
    play: (play) => session.queue === queue && session.play(play),
  };
  return keyed(queue, html`<round-view .round=${round}></round-view>`);
}
