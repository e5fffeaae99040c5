import { html, nothing } from "./lit.js";
import { Component } from "./view.js";

const URGENT_MS = 10_000;

/** @typedef {{remainingMs: number, paused: boolean, at: number}} Clock */

/**
 * Pins the server's `remainingMs` to this moment, so call it when the state arrives.
 * The device's date is never used: it may be minutes off.
 * @param {{remainingMs?: number, paused?: boolean}} state
 * @returns {Clock | undefined} nothing when no clock runs
 */
export function clockOf({ remainingMs, paused = false }) {
  return remainingMs === undefined ? undefined : { remainingMs, paused, at: performance.now() };
}

/** @param {Clock} clock */
export function timeLeft({ remainingMs, paused, at }) {
  return Math.max(0, paused ? remainingMs : remainingMs - (performance.now() - at));
}

/**
 * "1:27" or "1:02:03", rounded up so that 0:00 means that time is over.
 * @param {number} ms
 */
export function formatDuration(ms) {
  const seconds = Math.ceil(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (/** @type {number} */ part) => String(part % 60).padStart(2, "0");
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`}:${pad(seconds)}`;
}

/** `<count-down .clock=${clock}>`: ticks by itself, without redrawing the page. */
class CountDown extends Component {
  /** @type {Clock | undefined} */
  clock;
  #timer = 0;

  view() {
    clearTimeout(this.#timer);
    if (!this.clock) return nothing;
    const left = timeLeft(this.clock);
    if (left > 0 && !this.clock.paused) this.#timer = setTimeout(() => this.redraw(), (left % 1000) + 1);
    return html`<span class="countdown ${left <= URGENT_MS ? "urgent" : ""}" role="timer">${formatDuration(left)}</span>`;
  }
}

Component.define("count-down", CountDown, ["clock"]);
