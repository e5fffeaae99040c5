/** @import { LiveRoom } from "./room.js" */
import { html, keyed, nothing, ref } from "../core/lit.js";
import { iconButton } from "../core/widgets.js";
import { t } from "../messages/host.js";

/**
 * A dialog over the live page, redrawn with it.
 * @typedef {{title: string, view: () => unknown, wide?: boolean}} Sheet
 */

/** @param {Element | undefined} dialog it is in the page only once the drawing is done */
const openModal = (dialog) =>
  queueMicrotask(() => dialog instanceof HTMLDialogElement && !dialog.open && dialog.showModal());

/** @param {Element | undefined} heading */
const takeFocus = (heading) => queueMicrotask(() => heading instanceof HTMLElement && heading.focus());

/** @param {LiveRoom} room */
export function sheetView(room) {
  const { sheet } = room;
  if (!sheet) return nothing;
  const content = html`
    <div class="row spread sheet-head">
      <h2 id="sheet-title" class="grow" tabindex="-1" ${ref(takeFocus)}>${sheet.title}</h2>
      ${iconButton("close", t("close"), closeSheet)}
    </div>
    ${sheet.view()}`;
  return html`
    <dialog class="sheet ${sheet.wide ? "wide" : ""}" aria-labelledby="sheet-title" ${ref(openModal)}
      @close=${() => room.show(undefined)}>
      <div class="stack">${keyed(sheet, content)}</div>
    </dialog>`;
}

/** Through the element, so that the focus goes back to whatever opened it. */
export function closeSheet() {
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.sheet"))?.close();
}
