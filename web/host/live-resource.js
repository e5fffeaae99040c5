import { Resource } from "../core/resource.js";

const LEAST_GAP_MS = 1000;
/** A slow answer, as for thousands of seats, is asked for less often. */
const GAP_PER_WAIT = 10;

/**
 * A resource that live events make stale. It is fetched only while a view shows it, and never in bursts.
 * @template T
 */
export class LiveResource {
  /** @type {Resource<T> | undefined} */
  #resource;
  /** @type {number | undefined} while a request is out */
  #askedAt;
  #stale = true;
  #notBefore = 0;
  #timer = 0;
  #path;
  #token;
  #redraw;

  /**
   * @param {string} path
   * @param {string} token
   * @param {() => void} redraw
   */
  constructor(path, token, redraw) {
    this.#path = path;
    this.#token = token;
    this.#redraw = redraw;
  }

  /** @param {{now?: boolean}} urgency the host's own change should show at once */
  expire({ now = false } = {}) {
    this.#stale = true;
    if (now) this.#notBefore = 0;
    this.#redraw();
  }

  /** @param {(value: T) => unknown} draw */
  view(draw) {
    if (this.#stale && this.#askedAt === undefined) this.#refresh();
    return this.#resource?.view(draw);
  }

  #refresh() {
    const now = performance.now();
    clearTimeout(this.#timer);
    if (now < this.#notBefore) {
      this.#timer = setTimeout(this.#redraw, this.#notBefore - now);
      return;
    }
    this.#stale = false;
    this.#askedAt = now;
    this.#notBefore = now + LEAST_GAP_MS;
    this.#resource?.refresh();
    this.#resource ??= new Resource(this.#path, this.#token, () => this.#onAnswer());
  }

  #onAnswer() {
    if (this.#resource?.error) this.#stale = true;
    if (this.#notBefore > 0 && this.#askedAt)
      this.#notBefore += GAP_PER_WAIT * (performance.now() - this.#askedAt);
    this.#askedAt = undefined;
    this.#redraw();
  }
}
