// This browser's tries at the daily puzzle.
/** @import { Outcome } from "../play/outcome.js" */
import { load, save } from "../core/storage.js";
import { randomToken } from "../core/tokens.js";
import { t } from "../messages/daily.js";

const DAY_MS = 86_400_000;
const MOST_SQUARES = 30;

/** @typedef {{code: string, name: string, outcome?: Outcome}} Entry */

/** @returns {Record<string, Entry | undefined>} by day */
export const diary = () => load("dailyTries", {});

/**
 * @param {string} day
 * @param {Entry} entry
 */
export function note(day, entry) {
  save("dailyTries", { ...diary(), [day]: entry });
}

/** The server gives a token one seat a day, and a browser keeps one token. */
export function dailyToken() {
  const token = load("dailyToken", "") || randomToken();
  save("dailyToken", token);
  return token;
}

/**
 * Days solved in a row. Today breaks nothing until it has been tried and missed.
 * @param {string} today
 */
export function streak(today) {
  const entries = diary();
  const daysAgo = (/** @type {number} */ count) =>
    entries[new Date(Date.parse(today) - count * DAY_MS).toISOString().slice(0, 10)]?.outcome;
  const first = daysAgo(0) ? 0 : 1;
  let days = 0;
  while (daysAgo(first + days)?.solved) days++;
  return days;
}

/**
 * Made of counts alone, so that it gives no move away.
 * @param {string} day
 * @param {Outcome} outcome
 */
export function shareText(day, { solved, moves, par }) {
  const extra = Math.min(moves, MOST_SQUARES) - par;
  const days = streak(day);
  return [
    t("shareTitle", { day }),
    solved ? "🟩".repeat(par) + "🟨".repeat(extra) : "⬜".repeat(par),
    t(solved ? "shareSolved" : "shareUnsolved", { moves, par }) + (days > 1 ? ` 🔥${days}` : ""),
    `${location.origin}/daily`,
  ].join("\n");
}
