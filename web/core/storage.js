// What this browser remembers. Where storage is blocked or full, values last as long as the page.

const PREFIX = "magicboard.";

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function load(key, fallback) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key) ?? fallback);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value `undefined` forgets the key
 */
export function save(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/**
 * Records by room code, under one key. Every call reads afresh, because other tabs write too.
 * @template T
 */
class RoomStore {
  #key;

  /** @param {string} key */
  constructor(key) {
    this.#key = key;
  }

  /** @returns {(T & {code: string, savedAt: number})[]} the most recently saved first */
  all() {
    return load(this.#key, []);
  }

  /** @param {string} code */
  get(code) {
    return this.all().find((entry) => entry.code === code);
  }

  /**
   * @param {string} code
   * @param {T} value
   */
  set(code, value) {
    save(this.#key, [{ ...value, code, savedAt: Date.now() }, ...this.#without(code)]);
  }

  /** @param {string} code */
  remove(code) {
    save(this.#key, this.#without(code));
  }

  /** @param {string} code */
  #without(code) {
    return this.all().filter((entry) => entry.code !== code);
  }
}

/** @typedef {{token: string, id?: string, name?: string, series?: string, byCard?: boolean}} HeldSeat `byCard`: taken by link or PIN */

/** @type {RoomStore<HeldSeat>} */
export const seats = new RoomStore("seats");

/** @type {RoomStore<HeldSeat>} by series in place of code, for games that this browser has not been led to */
export const seriesSeats = new RoomStore("seriesSeats");

/** @type {RoomStore<{token: string, title?: string, race?: boolean}>} `race`: its host plays too */
export const hostedRooms = new RoomStore("hostedRooms");

export const teacherKey = {
  /** @returns {string | undefined} */
  get: () => load("teacherKey", undefined),
  /** @param {string | undefined} key */
  set: (key) => save("teacherKey", key),
};
