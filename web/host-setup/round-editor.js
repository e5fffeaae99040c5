/** @import { ServerInfo } from "../core/answers.js" */
/** @import { RoundPlan } from "./presets.js" */
import { applyLine, ORDERED_BOARD } from "../board/moves.js";
import { icon } from "../core/icons.js";
import { html, live, nothing } from "../core/lit.js";
import { t } from "../messages/host-setup.js";
import { PARS } from "../teacher/pars.js";
import { MAX_ROUNDS } from "./presets.js";
import "./custom-boards.js";

/**
 * @param {RoundPlan[]} rounds
 * @param {(rounds: RoundPlan[]) => void} change
 * @param {ServerInfo} server
 */
export function roundEditor(rounds, change, server) {
  /** @param {number} index @param {RoundPlan[]} plans none removes the round */
  const replace = (index, ...plans) => change(rounds.flatMap((old, at) => (at === index ? plans : [old])));
  /** @param {RoundPlan} plan @param {number} index */
  const picker = (plan, index) => html`
    <li class="round-plan">
      <label class="field grow">
        <span class="help">${t("round", { round: index + 1 })}</span>
        ${kindSelect(plan, (next) => replace(index, next), server)}
      </label>
      <button type="button" class="button quiet square" aria-label=${t("removeRound", { round: index + 1 })}
        ?disabled=${rounds.length === 1} @click=${() => replace(index)}>${icon("close")}</button>
    </li>`;
  /** @param {RoundPlan} plan @param {number} index */
  const boards = (plan, index) =>
    plan.start === undefined
      ? nothing
      : html`
        <custom-boards .round=${index + 1} .plan=${plan} .rules=${server.rules}
          @plan=${(/** @type {CustomEvent<RoundPlan>} */ { detail }) => replace(index, detail)}></custom-boards>`;
  return html`
    <fieldset class="stack tight">
      <legend class="label">${t("rounds")}</legend>
      <p class="help">${t("rounds.help")} ${server.teacher ? nothing : t("customNeedsKey")}</p>
      <ul class="plain-list round-plans">
        ${rounds.map(picker)}
        <li class="round-plan">
          <button type="button" class="button" ?disabled=${rounds.length >= MAX_ROUNDS}
            @click=${() => change([...rounds, { par: rounds.at(-1)?.par }])}>${icon("plus")}${t("addRound")}</button>
        </li>
      </ul>
      ${rounds.map(boards)}
    </fieldset>`;
}

/**
 * @param {RoundPlan} plan
 * @param {(plan: RoundPlan) => void} change
 * @param {ServerInfo} server
 */
function kindSelect(plan, change, server) {
  const current = plan.start === undefined ? String(plan.par ?? "any") : "custom";
  /** @param {Event & {target: HTMLSelectElement}} event */
  const choose = ({ target: { value } }) => {
    if (value === "custom")
      change({ start: ORDERED_BOARD, goal: applyLine(ORDERED_BOARD, "BC", server.rules) });
    else change(value === "any" ? {} : { par: Number(value) });
  };
  /** @param {string} value @param {string} label */
  const option = (value, label, disabled = false) =>
    html`<option value=${value} ?disabled=${disabled} .selected=${live(value === current)}>${label}</option>`;
  return html`
    <select class="input" @change=${choose}>
      ${option("custom", t("custom"), !server.teacher)} ${option("any", t("anyPair"))}
      ${PARS.map((par) => option(String(par), t("parOf", { par })))}
    </select>`;
}
