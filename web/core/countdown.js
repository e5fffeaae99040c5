/** @import { Connection } from "./connection.js" */
/** @import { State } from "./protocol.js" */
import { t } from "../messages/common.js";
import { html, nothing } from "./lit.js";
import { Component } from "./view.js";

const URGENT_MS = 10_000;

/** A round that is still going this long after its time is waiting for someone with extra time. */
const OVERTIME_AFTER_MS = 2000;

/** @typedef {{remainingMs: number, paused: boolean, at: number}} Clock */

/**
 * The round's clock, or in a review the wait for what follows. It is pinned to this moment, so call it when
 * the state arrives. The device's date is never used: it may be minutes off.
 * @param {State} state
 * @returns {Clock | undefined} nothing when no clock runs
 */
export function clockOf({ nextInMs, remainingMs = nextInMs, paused }) {
  return remainingMs === undefined ? undefined : { remainingMs, paused, at: performance.now() };
}

/**
 * The clock for someone who is not playing against it, with a word on what it counts.
 * @param {{state: State, clock?: Clock, connection: Connection}} room
 */
export function roomClock({ state: { phase, round, rounds }, clock, connection }) {
  if (!clock) return nothing;
  // A page that is cut off cannot know that the round goes on.
  const mayOverrun = phase === "round" && connection.status === "online";
  const label = phase === "review" ? `${t(round < rounds ? "nextRoundIn" : "resultsIn")} ` : nothing;
  return html`${label}<count-down .clock=${clock} .mayOverrun=${mayOverrun}></count-down>`;
}

/** @param {Clock} clock */
function timeLeft({ remainingMs, paused, at }) {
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
  mayOverrun = false;
  #timer = 0;

  view() {
    clearTimeout(this.#timer);
    if (!this.clock) return nothing;
    const left = timeLeft(this.clock);
    if (left === 0 && this.mayOverrun) {
      const graceMs = this.clock.at + this.clock.remainingMs + OVERTIME_AFTER_MS - performance.now();
      if (graceMs <= 0) return html`<span class="overtime" role="status">${t("overtime")}</span>`;
      this.#timer = setTimeout(() => this.redraw(), graceMs + 1);
    } else if (left > 0 && !this.clock.paused)
      this.#timer = setTimeout(() => this.redraw(), (left % 1000) + 1);
    return html`<span class="countdown ${left <= URGENT_MS ? "urgent" : ""}" role="timer">${formatDuration(left)}</span>`;
  }
}

Component.define("count-down", CountDown, ["clock", "mayOverrun"]);
