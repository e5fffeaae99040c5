/** @import { PracticeSeat } from "../core/answers.js" */
import { api } from "../core/api.js";
import { load, save } from "../core/storage.js";
import { Session } from "../play/session.js";
import { recordRound } from "./statistics.js";

/** The body that asks the server for each level. */
export const LEVELS = {
  starter: { minPar: 2, maxPar: 3 },
  easy: { minPar: 4, maxPar: 5 },
  medium: { minPar: 6, maxPar: 8 },
  hard: { minPar: 9, maxPar: 12 },
  expert: { minPar: 13, maxPar: 22 },
  random: {},
};

/** @typedef {keyof typeof LEVELS} Level */
/** @typedef {{seat?: PracticeSeat, retry?: PracticeSeat, earlier: number}} Saved `earlier`: puzzles in past rooms */

/** Endless puzzles of one level: a room after a room, with detours to try a puzzle again. It outlives a reload. */
export class Run {
  /** @type {Session | undefined} */
  session;
  /** @type {unknown} */
  error;
  /** @type {Saved} */
  #saved;
  #onChange;
  /** Whether to go past the review that the room is in, as soon as it answers. */
  #wantsNext = false;
  #isClosed = false;

  /**
   * @param {Level} level
   * @param {() => void} onChange
   */
  constructor(level, onChange) {
    this.level = level;
    this.#onChange = onChange;
    this.#saved = load(`practice.${level}`, { earlier: 0 });
    this.resume();
  }

  get isRetry() {
    return this.#saved.retry !== undefined;
  }

  get puzzleNumber() {
    return this.#saved.earlier + (this.session?.state?.round ?? 0);
  }

  resume() {
    const { seat, retry } = this.#saved;
    this.#enter(async () => (seat ? { seat, retry } : this.#newRoom()));
  }

  next() {
    const { state } = this.session ?? {};
    if (!state) return;
    if (this.isRetry) {
      this.#wantsNext = true;
      this.#enter(async () => ({ retry: undefined }));
    } else if (state.round < state.rounds) this.session?.next();
    else {
      const earlier = this.puzzleNumber;
      this.#enter(async () => ({ ...(await this.#newRoom()), earlier }));
    }
  }

  retry() {
    if (!this.session?.state) return;
    const { code, token, state } = this.session;
    const body = { round: state.round };
    this.#enter(async () => ({ retry: await api(`/api/rooms/${code}/retry`, { body, token }) }));
  }

  close() {
    this.#isClosed = true;
    this.session?.close();
  }

  /** @returns {Promise<Partial<Saved>>} */
  async #newRoom() {
    return { seat: await api("/api/practice", { body: LEVELS[this.level] }), retry: undefined };
  }

  /** @param {() => Promise<Partial<Saved>>} change */
  async #enter(change) {
    this.session?.close();
    this.session = this.error = undefined;
    this.#onChange();
    try {
      this.#saved = { ...this.#saved, ...(await change()) };
      save(`practice.${this.level}`, this.#saved);
      const seat = this.#saved.retry ?? this.#saved.seat;
      if (seat && !this.#isClosed) this.session = new Session(seat, () => this.#onSessionChange());
    } catch (error) {
      this.error = error;
    }
    this.#onChange();
  }

  #onSessionChange() {
    const { session } = this;
    this.#onChange();
    // The server deletes a practice room that has lain idle for a month.
    if (session?.connection.status === "unknown") this.#enter(() => this.#newRoom());
    if (!session?.state || session.connection.status !== "online") return;
    const { phase, round, puzzle, you } = session.state;
    // A second try at a puzzle whose solution one has seen says nothing about one's skill.
    if (phase === "review" && puzzle && !this.isRetry)
      recordRound(this.level, `${session.code}/${round}`, puzzle.par, you?.points ?? 0);
    const wantsNext = this.#wantsNext;
    this.#wantsNext = false;
    if (phase === "lobby") session.next();
    else if (wantsNext) this.next();
  }
}
