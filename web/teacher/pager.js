import { icon } from "../core/icons.js";
import { html, nothing } from "../core/lit.js";
import { t } from "../messages/teacher.js";

/** Shows a long list a part at a time, so that a room of thousands draws as fast as a class. */
export class Pager {
  #size;
  #page = 0;

  /** @param {number} size */
  constructor(size) {
    this.#size = size;
  }

  /**
   * @template T
   * @param {T[]} items
   */
  slice(items) {
    const from = this.#from(items.length);
    return items.slice(from, from + this.#size);
  }

  /**
   * @param {number} total
   * @param {() => void} redraw
   */
  view(total, redraw) {
    if (total <= this.#size) return nothing;
    const from = this.#from(total);
    const to = Math.min(from + this.#size, total);
    /** @param {"previous" | "next"} way @param {number} step @param {boolean} atEnd */
    const turn = (way, step, atEnd) => html`
      <button type="button" class="button square" aria-label=${t(`${way}Page`)} aria-disabled=${atEnd}
        @click=${() => {
          if (!atEnd) this.#page = from / this.#size + step;
          redraw();
        }}>${icon(way)}</button>`;
    return html`
      <div class="row center no-print">
        ${turn("previous", -1, from === 0)}
        <span class="number" role="status">${t("pageRange", { from: from + 1, to, total })}</span>
        ${turn("next", 1, to === total)}
      </div>`;
  }

  /** @param {number} total the list may have shrunk since the page was turned */
  #from(total) {
    return Math.max(0, Math.min(this.#page, Math.ceil(total / this.#size) - 1)) * this.#size;
  }
}
