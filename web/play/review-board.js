/** @import { Puzzle, Review, ReviewStep, Rules } from "../core/protocol.js" */
/** @import { Moment } from "./analysis.js" */
import { captionedBoard } from "../board/captioned-board.js";
import { describeBoard } from "../board/magic-board.js";
import { announce } from "../core/feedback.js";
import { icon } from "../core/icons.js";
import { ShortcutComponent } from "../core/keys.js";
import { html, keyed, nothing } from "../core/lit.js";
import { Component } from "../core/view.js";
import { button, iconButton } from "../core/widgets.js";
import { t } from "../messages/play.js";
import { analyse } from "./analysis.js";
import { distanceGraph } from "./distance-graph.js";
import "../board/line-replay.js";

/** `<review-board>`: a player's graded steps beside a shortest line. Use a new one for each round. */
class ReviewBoard extends ShortcutComponent {
  /** @type {Rules | undefined} */
  rules;
  /** @type {Required<Puzzle> | undefined} */
  puzzle;
  /** @type {Review} */
  review = { steps: [] };
  /** @type {number | undefined} a position in the moments, once the player has chosen one */
  #chosen;
  /** How often the better way has been asked for at this moment; each time plays it afresh. */
  #detours = 0;

  get #cursor() {
    return this.#chosen ?? (this.review.firstSlip ?? -1) + 1;
  }

  /**
   * @param {string} key
   * @param {KeyboardEvent} event
   */
  onShortcut(key, { target }) {
    const step = { arrowleft: -1, arrowright: 1 }[key];
    // Radio buttons have their own use for the arrows.
    if (!step || target instanceof HTMLInputElement) return false;
    this.#seek(this.#cursor + step);
    return true;
  }

  /** @param {number} cursor */
  #seek(cursor) {
    if (!this.puzzle) return;
    const { moments } = analyse(this.puzzle, this.review);
    this.#chosen = Math.max(0, Math.min(moments.length - 1, cursor));
    this.#detours = 0;
    announce(`${this.#comment(moments)} ${describeBoard(moments[this.#chosen].board)}`);
    this.redraw();
  }

  #showBetter = () => {
    this.#detours++;
    this.redraw();
  };

  /** @param {Moment[]} moments */
  #comment(moments) {
    const { step } = moments[this.#cursor];
    if (!step) return t(this.#cursor === 0 ? "review.start" : "review.ended");
    const { action, wasted, better = "", remaining } = step;
    const left = remaining ? t("review.left", { count: remaining }) : t("review.reached");
    if (action === "undo" || action === "reset" || action === "hint")
      return `${t(`review.${action}`)} ${left}`;
    if (!wasted) return `${t("review.best", { move: action })} ${left}`;
    const slip = t("review.slip", { move: action, count: wasted, better: better[0] });
    return this.#cursor - 1 === this.review.firstSlip
      ? t("labelled", { label: t("firstSlip"), text: slip })
      : slip;
  }

  view() {
    const { puzzle, review, rules } = this;
    if (!puzzle) return nothing;
    const { moments, shortest } = analyse(puzzle, review);
    const cursor = this.#cursor;
    const { board, depth, step } = moments[cursor];
    const tone = step?.wasted === undefined ? "" : step.wasted ? "bad" : "good";
    const beside = this.#detours
      ? html`<line-replay .rules=${rules} .start=${moments[cursor - 1].board} .line=${step?.better}
          .label=${t("betterWay")} .controls=${false} .autoplay=${true}></line-replay>`
      : html`<line-replay .rules=${rules} .start=${puzzle.start} .line=${shortest} .step=${depth}
          .label=${t("shortestLine")} .controls=${false}></line-replay>`;
    return html`
      <div class="review">
        ${captionedBoard(t("goal"), puzzle.goal)}
        ${distanceGraph([puzzle.par, ...review.steps.map((each) => each.remaining)], cursor)}
        <div class="stack tight" data-side="own">
          <h3 class="eyebrow">${t("yourLine")}</h3>
          <magic-board .board=${board} .label=${t("yourLine")}></magic-board>
          <ol class="move-line center">${review.steps.map((each, index) => this.#chip(each, index))}</ol>
          ${review.steps.length ? nothing : html`<p class="muted small center">${t("noMoves")}</p>`}
        </div>
        <div class="stack tight" data-side="shortest">
          <h3 class="eyebrow">${t(this.#detours ? "betterWay" : "shortestLine")}</h3>
          ${keyed(this.#detours, beside)}
        </div>
        <div class="review-controls">
          ${iconButton("first", t("replayFirst"), () => this.#seek(0))}
          ${iconButton("previous", t("replayPrevious"), () => this.#seek(cursor - 1))}
          ${iconButton("next", t("replayNext"), () => this.#seek(cursor + 1))}
        </div>
        <div class="review-comment notice ${tone}">
          <p>${this.#comment(moments)}</p>
          ${step?.better ? button(t("showBetter"), this.#showBetter, { look: "small", symbol: "play" }) : nothing}
        </div>
      </div>`;
  }

  /**
   * @param {ReviewStep} step
   * @param {number} index
   */
  #chip({ action, wasted }, index) {
    const isFirstSlip = index === this.review.firstSlip;
    const grade = wasted === undefined ? "" : wasted ? "slip" : "best";
    const face =
      action === "undo" || action === "reset" || action === "hint"
        ? html`${icon(action)}<span class="visually-hidden">${t(action)}</span>`
        : html`${action}${wasted ? html`<small>+${wasted}</small>` : nothing}`;
    const note = wasted === undefined ? "replayMove" : wasted ? "replaySlip" : "replayBest";
    return html`
      <li><button type="button" class="move-chip ${grade} ${isFirstSlip ? "first-slip" : ""}"
        aria-current=${index + 1 === this.#cursor ? "step" : nothing} @click=${() => this.#seek(index + 1)}>
        ${face}<span class="visually-hidden">${t(note, { step: index + 1, count: wasted ?? 0 })}
          ${isFirstSlip ? t("firstSlip") : nothing}</span>
      </button></li>`;
  }
}

Component.define("review-board", ReviewBoard, ["rules", "puzzle", "review"]);

/**
 * The review of an ended round, or a note that it is not open yet.
 * @param {Rules} rules
 * @param {{puzzle?: Puzzle, review?: Review}} round
 */
export function reviewOf(rules, { puzzle, review }) {
  if (!review || puzzle?.solution === undefined)
    return html`<p class="notice">${icon("lock")} ${t("reviewClosed")}</p>`;
  return keyed(
    puzzle.start + puzzle.solution,
    html`<review-board .rules=${rules} .puzzle=${puzzle} .review=${review}></review-board>`,
  );
}
