/** @import { Rules } from "../core/protocol.js" */
/** @import { RoundPlan } from "./presets.js" */
import { applyMove, MOVES, ORDERED_BOARD } from "../board/moves.js";
import { api, errorText } from "../core/api.js";
import { html, live, nothing } from "../core/lit.js";
import { teacherKey } from "../core/storage.js";
import { Component } from "../core/view.js";
import { t } from "../messages/host-setup.js";
import "../board/magic-board.js";

const isBoard = (digits = "") => [...digits].sort().join("") === ORDERED_BOARD;

/** `<custom-boards .round .plan .rules @plan>`: edits one round's start and goal, and shows their par. */
class CustomBoards extends Component {
  round = 1;
  /** @type {RoundPlan} */
  plan = {};
  /** @type {Rules | undefined} */
  rules;
  /** @type {{par?: number, error?: unknown}} */
  #answer = {};

  /** @param {string} property */
  async changed(property) {
    if (property !== "plan") return;
    const { plan } = this;
    this.#answer = {};
    if (this.#fault()) return;
    /** @type {Promise<{par: number}>} */
    const request = api(`/api/explore?start=${plan.start}&goal=${plan.goal}`, { token: teacherKey.get() });
    const answer = await request.catch((error) => ({ error }));
    if (plan !== this.plan) return;
    this.#answer = answer;
    this.redraw();
  }

  #fault() {
    const { start, goal } = this.plan;
    if (!isBoard(start) || !isBoard(goal)) return t("notABoard");
    return start === goal ? t("equalBoards") : "";
  }

  /** @param {RoundPlan} change */
  #edit(change) {
    this.dispatchEvent(new CustomEvent("plan", { detail: { ...this.plan, ...change } }));
  }

  view() {
    const { par, error } = this.#answer;
    const fault = this.#fault() || (error ? errorText(error) : "");
    return html`
      <fieldset class="custom-boards">
        <legend class="label">${t("customFor", { round: this.round })}</legend>
        ${this.#side("start", t("startBoard"))} ${this.#side("goal", t("goal"))}
        <div class="stack tight">
          <p role="status" class=${fault ? "field-error" : "stat"}>${fault || (par ? t("parOf", { par }) : "…")}</p>
          <p class="help">${t("customHelp")}</p>
        </div>
      </fieldset>`;
  }

  /**
   * @param {"start" | "goal"} side
   * @param {string} label
   */
  #side(side, label) {
    const board = this.plan[side] ?? "";
    const { rules } = this;
    /** @param {Event & {target: HTMLInputElement}} event */
    const type = ({ target }) => this.#edit({ [side]: target.value.normalize("NFKC").replace(/\D/g, "") });
    return html`
      <div class="stack tight">
        <label class="field">
          <span class="help">${label}</span>
          <input class="input number" name=${side} inputmode="numeric" autocomplete="off"
            aria-invalid=${!isBoard(board)} .value=${live(board)} @input=${type}>
        </label>
        ${
          rules && isBoard(board)
            ? html`
              <magic-board .board=${board} .label=${label}></magic-board>
              <div class="row tight">
                ${MOVES.map(
                  (move) => html`
                    <button type="button" class="button small grow" aria-label="${label} ${move}: ${t(`move${move}`)}"
                      @click=${() => this.#edit({ [side]: applyMove(board, move, rules) })}>${move}</button>`,
                )}
              </div>`
            : nothing
        }
      </div>`;
  }

  drawn() {
    /** @type {HTMLInputElement | null} */
    const field = this.querySelector("[aria-invalid=true]") ?? this.querySelector("[name=goal]");
    for (const input of this.querySelectorAll("input"))
      input.setCustomValidity(input === field ? this.#fault() : "");
  }
}

Component.define("custom-boards", CustomBoards, ["round", "plan", "rules"]);
