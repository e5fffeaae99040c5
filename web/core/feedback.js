import { t } from "../messages/common.js";
import { errorText } from "./api.js";
import { html, render } from "./lit.js";
import { button } from "./widgets.js";

const TOAST_MS = { plain: 3000, bad: 7000 };

// Screen readers watch only a live region that was in the page before its text changed.
const liveRegion = document.createElement("div");
liveRegion.className = "visually-hidden";
liveRegion.setAttribute("aria-live", "polite");
document.body.append(liveRegion);

/** A modal dialog hides and silences everything outside it. */
export function topLayer() {
  return document.querySelector("dialog[open]") ?? document.body;
}

/**
 * Says something to a screen reader.
 * @param {string} text
 */
export function announce(text) {
  if (liveRegion.parentNode !== topLayer()) topLayer().append(liveRegion);
  // A new element, so that the same words twice are read twice.
  liveRegion.append(Object.assign(document.createElement("p"), { textContent: text }));
  // The last message stays, or an error would be gone unread when the board changes in the same frame.
  if (liveRegion.children.length > 2) liveRegion.firstElementChild?.remove();
}

/**
 * Shows a passing message in place of the last one.
 * @param {string} text
 * @param {keyof typeof TOAST_MS} tone
 */
export function toast(text, tone = "plain") {
  document.querySelector(".toast")?.remove();
  const element = Object.assign(document.createElement("div"), {
    className: `toast ${tone}`,
    textContent: text,
  });
  element.setAttribute("aria-hidden", "true");
  topLayer().append(element);
  announce(text);
  setTimeout(() => element.remove(), TOAST_MS[tone]);
}

/** @param {unknown} error a refusal, or anything that was thrown */
export function complain(error) {
  toast(errorText(error), "bad");
}

/**
 * Asks before something that cannot be taken back. Cancel has the focus.
 * @param {{title: string, body?: unknown, action: string, danger?: boolean}} question
 * @param {AbortSignal} [moot] withdraws the question, as if cancelled
 * @returns {Promise<boolean>}
 */
export function confirmDialog({ title, body, action, danger = false }, moot) {
  const dialog = document.createElement("dialog");
  dialog.setAttribute("aria-label", title);
  render(
    html`
      <div class="stack">
        <h2>${title}</h2>
        ${body ? html`<div class="muted">${body}</div>` : ""}
        <div class="row end">
          ${button(t("cancel"), () => dialog.close())}
          <button type="button" class="button ${danger ? "danger" : "primary"}" data-confirm
            @click=${() => dialog.close("confirmed")}>${action}</button>
        </div>
      </div>`,
    dialog,
  );
  document.body.append(dialog);
  dialog.showModal();
  moot?.addEventListener("abort", () => dialog.close());
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "confirmed");
    });
  });
}
