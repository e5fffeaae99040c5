/** @import { Rules } from "../core/protocol.js" */
/** @import { Position, Task } from "../play/prediction.js" */
import { applyLine, ORDERED_BOARD } from "../board/moves.js";

/**
 * Each lesson's goal is where its line leads, and no shorter line leads there.
 * A guided lesson points at the move from the start; the others only after a wrong turn.
 */
export const LESSONS = /** @type {const} */ ([
  { name: "swap", line: "A", guided: true },
  { name: "shift", line: "B", guided: true },
  { name: "turn", line: "C", guided: true },
  { name: "columns", line: "AB", guided: false },
  { name: "solve", line: "BC", guided: false },
]);

/** @type {Position} */
export const OPENING = {
  seq: 0,
  line: "",
  board: ORDERED_BOARD,
  moves: 0,
  solved: false,
  done: false,
  points: 0,
  hintsLeft: 0,
};

/**
 * @param {{line: string}} lesson
 * @param {Rules} rules
 * @returns {Task}
 */
export function taskOf({ line }, rules) {
  return {
    start: ORDERED_BOARD,
    goal: applyLine(ORDERED_BOARD, line, rules),
    par: line.length,
    rules,
    undo: "free",
  };
}
