import { api } from "../core/api.js";
import { toast } from "../core/feedback.js";
import { icon } from "../core/icons.js";
import { html } from "../core/lit.js";
import { failure, loading } from "../core/message.js";
import { codeFromPath } from "../core/room-code.js";
import { pageHeader } from "../core/shell.js";
import { mount } from "../core/view.js";
import { button } from "../core/widgets.js";
import { t } from "../messages/print.js";
import { hostToken, noAccess } from "../teacher/access.js";

export const code = codeFromPath() ?? "";

/**
 * @template T
 * @param {string} route after the room's own path
 * @returns {Promise<T>}
 */
export function fetchOfRoom(route) {
  return api(`/api/rooms/${code}${route}`, { token: hostToken(code) });
}

/**
 * Runs a page that loads once and is then printed.
 * @template T
 * @param {() => Promise<T>} load
 * @param {(loaded: T) => unknown} view
 * @returns {() => void} redraws
 */
export function printable(load, view) {
  /** @type {() => unknown} */
  let body = loading;
  const redraw = mount(() => html`${pageHeader()}<main class="page stack printable">${body()}</main>`);
  if (!code || !hostToken(code)) body = noAccess;
  else
    load()
      .then(
        (loaded) => () => view(loaded),
        (error) => () =>
          error.status === 403 || error.status === 404 ? noAccess() : failure(error, () => location.reload()),
      )
      .then((next) => {
        body = next;
        redraw();
      });
  return redraw;
}

function printWhenWhole() {
  const codes = Array.from(document.querySelectorAll("qr-code"));
  if (codes.every((qr) => qr.querySelector("svg"))) window.print();
  else toast(t("codesLoading"));
}

/** @param {unknown} downloads */
export function printBar(downloads) {
  return html`
    <div class="row no-print">
      <a class="button quiet" href="/host/${code}">${icon("previous")}${t("toRoom")}</a>
      <span class="grow"></span>
      ${downloads}
      ${button(t("print"), printWhenWhole, { look: "primary" })}
    </div>`;
}
