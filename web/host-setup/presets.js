/** @import { NewRoom } from "../core/answers.js" */
/** @import { Settings } from "../core/protocol.js" */
import { language } from "../core/i18n.js";

/** @typedef {NonNullable<NewRoom["rounds"]>[number]} RoundPlan */

/**
 * The form's values. `closesAt` is in the browser's time zone, as its field holds it.
 * @typedef {Required<Omit<Settings, "kind" | "roundSeconds" | "language">> & {roundSeconds?: number, rounds: RoundPlan[]}} Draft
 */

export const MAX_ROUNDS = 50;
export const ROUND_SECONDS = 120;
const REVIEW_SECONDS = 45;
const UNTIMED_ROUND_SECONDS = 120;

/** @param {number[]} pars */
const byPar = (...pars) => pars.map((par) => ({ par }));

/** @type {Omit<Draft, "rounds">} */
const LESSON = {
  title: "",
  roundSeconds: ROUND_SECONDS,
  pace: "host",
  closesAt: "",
  boards: "same",
  undo: "counted",
  hints: 2,
  lateJoin: "ask",
  tiebreak: "none",
  nicknames: false,
  personalLinks: false,
};

/** @type {Omit<Draft, "rounds">} */
const ALONE = {
  ...LESSON,
  roundSeconds: undefined,
  pace: "self",
  boards: "personal",
  lateJoin: "open",
  personalLinks: true,
};

/** @satisfies {Record<string, () => Draft>} */
export const PRESETS = {
  first: () => ({ ...LESSON, rounds: byPar(1, 2, 2, 3, 3, 4) }),
  standard: () => ({ ...LESSON, rounds: byPar(2, 2, 3, 3, 4) }),
  challenge: () => ({ ...LESSON, rounds: byPar(4, 5, 5, 6, 7), roundSeconds: 180 }),
  contest: () => ({
    ...LESSON,
    rounds: byPar(3, 3, 4, 4, 5, 6),
    roundSeconds: 180,
    hints: 0,
    personalLinks: true,
  }),
  homework: () => ({ ...ALONE, rounds: byPar(2, 2, 3, 3, 4, 4, 5, 5), closesAt: nextWeek() }),
  bots: () => ({
    ...ALONE,
    rounds: Array.from({ length: MAX_ROUNDS }, () => ({})),
    hints: 0,
    closesAt: nextWeek(),
  }),
};

/** @typedef {keyof typeof PRESETS} Preset */

/** @param {Date} date as a datetime-local field writes it */
export function localTime(date) {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function nextWeek() {
  const date = new Date();
  date.setDate(date.getDate() + 7);
  date.setHours(20, 0);
  return localTime(date);
}

/** @param {Draft} draft how long it takes if every round runs its full time */
export function minutesOf({ rounds, roundSeconds = UNTIMED_ROUND_SECONDS, pace }) {
  return Math.ceil((rounds.length * (roundSeconds + (pace === "host" ? REVIEW_SECONDS : 0))) / 60);
}

/**
 * @param {Draft} draft
 * @returns {NewRoom} JSON leaves the undefined fields out
 */
export function settingsOf(draft) {
  return {
    ...draft,
    language: language(),
    title: draft.title.trim() || undefined,
    closesAt: draft.pace === "self" && draft.closesAt ? new Date(draft.closesAt).toISOString() : undefined,
  };
}
