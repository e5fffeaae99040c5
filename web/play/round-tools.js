/** @import { Round } from "./round-view.js" */
import { confirmDialog } from "../core/feedback.js";
import { icon } from "../core/icons.js";
import { html, nothing } from "../core/lit.js";
import { t } from "../messages/play.js";
import { suggestsReset } from "./coach.js";
import { allows, HINT_COST } from "./prediction.js";

/** @param {Round} round */
export function tools(round) {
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

/**
 * @param {Round} round
 * @param {AbortSignal} gone once the round has left the page
 */
export function giveUpButton({ position, paused, play }, gone) {
  // Under free undo a solve is banked, and stopping loses nothing.
  const isBanked = position.solved && !position.done;
  const giveUp = async () => {
    const question = { title: t("giveUpTitle"), body: t("giveUpBody"), action: t("giveUp"), danger: true };
    if (isBanked || (await confirmDialog(question, gone))) play("giveUp");
  };
  return html`
    <button type="button" class="button small ${isBanked ? "primary" : "quiet"}" data-play="giveUp"
      ?disabled=${paused || position.done} @click=${giveUp}>
      ${icon(isBanked ? "check" : "flag")}${t(isBanked ? "keepSolve" : "giveUp")}
    </button>`;
}
