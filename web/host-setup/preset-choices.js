/** @import { Draft, Preset } from "./presets.js" */
import { icon } from "../core/icons.js";
import { html } from "../core/lit.js";
import { t } from "../messages/host-setup.js";
import { minutesOf, PRESETS } from "./presets.js";

/** @param {Draft} draft */
export function lengthOf(draft) {
  return `${t("roundCount", { count: draft.rounds.length })} · ${durationOf(draft)}`;
}

/** @param {Draft} draft nobody can say how long random pairs take with no clock */
function durationOf(draft) {
  const openEnded = !draft.roundSeconds && draft.rounds.some(({ par }) => !par);
  return openEnded ? t("ownTime") : t("minutes", { count: minutesOf(draft) });
}

/**
 * @param {Preset} chosen
 * @param {(preset: Preset) => void} choose
 */
export function presetChoices(chosen, choose) {
  const presets = /** @type {Preset[]} */ (Object.keys(PRESETS));
  return html`
    <fieldset>
      <legend class="visually-hidden">${t("kindOfGame")}</legend>
      <div class="grid presets">
        ${presets.map((preset) => choice(preset, preset === chosen, () => choose(preset)))}
      </div>
    </fieldset>`;
}

/**
 * @param {Preset} preset
 * @param {boolean} checked
 * @param {() => void} choose
 */
function choice(preset, checked, choose) {
  /** @type {Draft} */
  const draft = PRESETS[preset]();
  const pars = draft.rounds.flatMap(({ par }) => par ?? []);
  return html`
    <label class="choice">
      <input type="radio" name="preset" value=${preset} .checked=${checked} @change=${choose}>
      <span>
        <span class="row spread tight">
          <strong>${t(`preset.${preset}`)}</strong>
          <span class="badge">${icon("clock")}${durationOf(draft)}</span>
        </span>
        <span class="help grow">${t(`preset.${preset}.help`)}</span>
        <span class="preset-pars">
          ${pars.length > 0 ? html`${t("par")} ${pars.map((par) => html`<b>${par}</b> `)}` : t("randomPairs", { count: draft.rounds.length })}
        </span>
      </span>
    </label>`;
}
