import { errorText } from "../core/api.js";
import { html } from "../core/lit.js";
import { t } from "../messages/host.js";

const LEAST_GAP_MS = 1000;
/** A slow answer, as for thousands of seats, is asked for less often. */
const GAP_PER_WAIT = 10;

/**
 * An HTTP answer that live events make stale. It is fetched only while a view shows it, and never in bursts.
 * @template T
 */
export class Fetched {
  #load;
  #redraw;
  /** @type {T | undefined} */
  #value;
  /** @type {unknown} */
  #failure;
  #stale = true;
  #loading = false;
  #notBefore = 0;
  #timer = 0;

  /**
   * @param {() => Promise<T>} load
   * @param {() => void} redraw
   */
  constructor(load, redraw) {
    this.#load = load;
    this.#redraw = redraw;
  }

  /** @param {{now?: boolean}} urgency the host's own change should show at once */
  expire({ now = false } = {}) {
    this.#stale = true;
    if (now) this.#notBefore = 0;
    this.#redraw();
  }

  /** @param {(value: T) => unknown} view */
  view(view) {
    if (this.#stale && !this.#loading) this.#refresh();
    if (this.#value) return view(this.#value);
    if (this.#failure) return html`<p class="notice bad" role="alert">${errorText(this.#failure)}</p>`;
    return html`<p class="muted"><span class="spinner"></span> ${t("loading")}</p>`;
  }

  async #refresh() {
    const began = performance.now();
    clearTimeout(this.#timer);
    if (began < this.#notBefore) {
      this.#timer = setTimeout(this.#redraw, this.#notBefore - began);
      return;
    }
    this.#stale = false;
    this.#loading = true;
    this.#notBefore = began + LEAST_GAP_MS;
    try {
      this.#value = await this.#load();
    } catch (error) {
      this.#failure = error;
      this.#stale = true;
    }
    if (this.#notBefore > 0) this.#notBefore += GAP_PER_WAIT * (performance.now() - began);
    this.#loading = false;
    this.#redraw();
  }
}
