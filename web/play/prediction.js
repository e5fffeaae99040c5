/** @import { Move, Progress, Rules, Settings } from "../core/protocol.js" */
import { applyLine } from "../board/moves.js";

export const HINT_COST = 2;

/** @typedef {Move | "undo" | "reset" | "hint" | "giveUp"} Play */
/** @typedef {Progress & {line: string, awaitsHint?: boolean}} Position */
/** @typedef {{start: string, goal: string, par: number, rules: Rules, undo: Settings["undo"]}} Task */

/**
 * Where a play leads, as far as the browser can tell. Points and hints are the server's to give.
 * @param {Position} position
 * @param {Play} play
 * @param {Task} task
 * @returns {Position}
 */
export function predict(position, play, task) {
  const next = { ...position, seq: position.seq + 1 };
  if (play === "giveUp") return { ...next, done: true };
  if (play === "hint")
    return { ...next, moves: next.moves + HINT_COST, hintsLeft: next.hintsLeft - 1, awaitsHint: true };
  const line = lineAfter(position.line, play);
  if (line === position.line) return next;
  const board = applyLine(task.start, line, task.rules);
  const isFree = task.undo === "free";
  return {
    ...next,
    line,
    board,
    moves: next.moves + (isFree ? line.length - position.line.length : 1),
    done: board === task.goal && (!isFree || line.length === task.par),
    hint: undefined,
    awaitsHint: false,
  };
}

/**
 * @param {string} line
 * @param {Exclude<Play, "giveUp">} play
 */
export function lineAfter(line, play) {
  if (play === "hint") return line;
  if (play === "reset") return "";
  return play === "undo" ? line.slice(0, -1) : line + play;
}

/**
 * Whether a play would do something, and be accepted.
 * @param {Position} position
 * @param {Play} play
 * @param {Task} task
 */
export function allows(position, play, task) {
  if (position.done) return false;
  if (play === "undo" || play === "reset") return task.undo !== "off" && position.line !== "";
  if (play !== "hint") return true;
  return position.hintsLeft > 0 && !position.hint && !position.awaitsHint && position.board !== task.goal;
}
