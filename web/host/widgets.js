/** @import { LiveRoom } from "./room.js" */
import { html, live, nothing } from "../core/lit.js";
import { onFields } from "../core/widgets.js";
import { t } from "../messages/host.js";

/**
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => void} change
 */
export function checkbox(label, on, change) {
  /** @param {Event & {target: HTMLInputElement}} event */
  const toggle = ({ target }) => change(target.checked);
  return html`<label class="check"><input type="checkbox" .checked=${live(on)} @change=${toggle}>${label}</label>`;
}

/**
 * One value and the button that sends it.
 * @param {{label: string, action: string, field: unknown}} parts the field is named "value"
 * @param {(value: string, form: HTMLFormElement) => unknown} submit
 */
export function oneLineForm({ label, action, field }, submit) {
  return html`
    <form class="one-line" @submit=${onFields(({ value = "" }, form) => submit(value.trim(), form))}>
      <label class="field grow"><span class="label">${label}</span>${field}</label>
      <button class="button">${action}</button>
    </form>`;
}

/**
 * Whether closing this form's sheet would lose what was entered in another of its forms.
 * @param {HTMLFormElement} form
 */
export function hasOtherEdits(form) {
  const fields = form.closest("dialog")?.querySelectorAll(".one-line :is(input, option)") ?? [];
  return [...fields].some((field) => !form.contains(field) && isEdited(field));
}

/** @param {Element} field */
function isEdited(field) {
  if (field instanceof HTMLOptionElement) return field.selected !== field.defaultSelected;
  return field instanceof HTMLInputElement && field.value.trim() !== field.defaultValue;
}

/**
 * @param {number[]} values
 * @param {number} chosen
 * @param {(value: number) => string} label
 */
export function numberSelect(values, chosen, label) {
  return html`
    <select class="input" name="value">
      ${values.map((value) => html`<option value=${value} ?selected=${value === chosen}>${label(value)}</option>`)}
    </select>`;
}

/** @param {number} count 1, 2, … up to it */
export function upTo(count) {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/** @param {LiveRoom} room */
export function realNamesSwitch(room) {
  if (!room.state.settings.nicknames) return nothing;
  return checkbox(t("realNames"), room.realNames, (on) => {
    room.realNames = on;
    room.changed();
  });
}
