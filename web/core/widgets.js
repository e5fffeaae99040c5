import { t } from "../messages/common.js";
import { errorText } from "./api.js";
import { icon } from "./icons.js";
import { html, live, nothing } from "./lit.js";

/**
 * @param {string} label
 * @param {() => unknown} run
 * @param {{look?: string, symbol?: Parameters<typeof icon>[0], spoken?: string}} options
 */
export function button(label, run, { look = "", symbol, spoken } = {}) {
  return html`
    <button type="button" class="button ${look}" aria-label=${spoken ?? nothing} @click=${() => run()}
      >${symbol ? icon(symbol) : nothing}${label}</button>`;
}

/**
 * @param {Parameters<typeof icon>[0]} symbol
 * @param {string} label
 * @param {() => unknown} run
 */
export function iconButton(symbol, label, run) {
  return button("", run, { look: "quiet square", symbol, spoken: label });
}

/**
 * A form's `@submit` that stays on the page, and hands over the fields by name.
 * @param {(fields: Record<string, string | undefined>, form: HTMLFormElement) => unknown} take
 */
export function onFields(take) {
  return (/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) => {
    event.preventDefault();
    take(
      /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(event.target))),
      event.target,
    );
  };
}

/**
 * A row of radio buttons.
 * @template T
 * @param {object} group
 * @param {string} group.name unique in the page
 * @param {string} [group.label] needless inside a fieldset
 * @param {{value: T, text: unknown, spoken?: string}[]} group.options
 * @param {T} group.chosen
 * @param {(value: T) => unknown} choose
 */
export function segmented({ name, label, options, chosen }, choose) {
  return html`
    <div class="segmented" role=${label ? "radiogroup" : nothing} aria-label=${label ?? nothing}>
      ${options.map(
        ({ value, text, spoken }) => html`
          <label>
            <input type="radio" name=${name} value=${value} aria-label=${spoken ?? nothing}
              .checked=${live(value === chosen)} @change=${() => choose(value)}>
            <span>${text}</span>
          </label>`,
      )}
    </div>`;
}

export function spinner() {
  return html`<span class="spinner"></span>`;
}

/** @param {unknown} text */
export function waiting(text = t("loading")) {
  return html`<p class="waiting muted">${spinner()}<span>${text}</span></p>`;
}

/**
 * @param {unknown} error
 * @param {() => unknown} retry
 */
export function failureNotice(error, retry) {
  return html`<div class="notice bad row spread" role="alert">${errorText(error)}${button(t("tryAgain"), retry)}</div>`;
}

/** @param {{rank: number, points: number}} row no medal colours before any point is scored */
export function rankBadge({ rank, points }) {
  return html`<span class="rank" data-rank=${points > 0 ? rank : nothing}>${rank}</span>`;
}
