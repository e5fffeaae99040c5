import { icon } from "../core/icons.js";
import { html, nothing } from "../core/lit.js";
import { onFields } from "../core/widgets.js";
import { t } from "../messages/explore.js";

/**
 * The key in a teacher link, in its fragment, or by itself. Nothing if the text cannot be a key.
 * @param {string} text
 */
export function keyIn(text) {
  return /(?:^|key=)([\w-]+)$/.exec(text.trim())?.[1];
}

/**
 * Says why the explorer is closed, and takes the teacher key.
 * @param {boolean} refused the last key was wrong
 * @param {(text: string) => void} onKey
 */
export function keyGate(refused, onKey) {
  return html`
    <form class="card stack" @submit=${onFields(({ key = "" }) => onKey(key))}>
      <h2>${icon("lock")} ${t("keyNeeded")}</h2>
      <p>${t("keyWhy")}</p>
      <label class="field">
        <span class="label">${t("keyLabel")}</span>
        <input class="input" name="key" type="password" autocomplete="off" required aria-invalid=${refused}>
      </label>
      ${refused ? html`<p class="field-error" role="alert">${t("keyWrong")}</p>` : nothing}
      <div><button class="button primary">${t("keyUse")}</button></div>
    </form>`;
}
