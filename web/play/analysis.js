/** @import { Review, ReviewStep } from "../core/protocol.js" */
import { lineAfter } from "./prediction.js";

/**
 * @typedef {object} Moment
 * @property {string} board the player's
 * @property {number} depth how far the shortest line has come by then
 * @property {ReviewStep} [step] what the player did to get here
 */

/**
 * Lays a player's steps beside a shortest line. That line keeps to the player's own up to the first slip,
 * so that the two boards part exactly where it went wrong.
 * @param {{start: string, solution: string}} puzzle
 * @param {Review} review
 */
export function analyse({ start, solution }, { steps, firstSlip }) {
  /** @type {Moment[]} */
  const moments = [{ board: start, depth: 0 }];
  let shortest = solution;
  let line = "";
  for (const [index, step] of steps.entries()) {
    if (index === firstSlip) shortest = line + step.better;
    line = lineAfter(line, step.action);
    moments.push({ board: step.board, depth: Math.min(line.length, solution.length), step });
  }
  const board = steps.at(-1)?.board ?? start;
  for (let depth = line.length + 1; depth <= solution.length; depth++) moments.push({ board, depth });
  return { moments, shortest };
}
