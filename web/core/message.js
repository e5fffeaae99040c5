// Whole screens that say one thing, alike on every page.
import { t } from "../messages/common.js";
import { errorText } from "./api.js";
import { html, nothing, ref } from "./lit.js";
import { button, waiting } from "./widgets.js";

/** @param {Element | undefined} element */
function takeFocus(element) {
  // A frame leaves the focus to the page around it. lit-html calls this before the element is in the page.
  if (element instanceof HTMLElement && window === window.top)
    queueMicrotask(() => {
      element.focus({ preventScroll: true });
      scrollTo(0, 0);
    });
}

/** Moves the keyboard and the screen reader to an element when it appears: `<h1 tabindex="-1" ${arrival()}>`. */
export const arrival = () => ref(takeFocus);

/** @param {unknown} title */
export function heading(title) {
  return html`<h1 tabindex="-1" ${arrival()}>${title}</h1>`;
}

/**
 * A whole screen that says one thing.
 * @param {string} title
 * @param {unknown} [text]
 * @param {unknown} [actions]
 */
export function message(title, text, actions) {
  return html`
    <section class="card stack center message">
      ${heading(title)}
      ${text ? html`<p class="muted" role="alert">${text}</p>` : nothing}
      ${actions ? html`<div class="row center">${actions}</div>` : nothing}
    </section>`;
}

export function loading() {
  return html`<h1 class="visually-hidden">${t("appName")}</h1><div class="message">${waiting()}</div>`;
}

/**
 * @param {unknown} error
 * @param {() => void} retry
 */
export function failure(error, retry) {
  return message(
    t("notLoaded"),
    errorText(error),
    html`${button(t("tryAgain"), retry, { look: "primary" })}${homeLink()}`,
  );
}

export function homeLink() {
  return html`<a class="button" href="/" target="_top">${t("home")}</a>`;
}
