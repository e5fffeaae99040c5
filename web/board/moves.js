/** @import { Move, Rules } from "../core/protocol.js" */

const COLUMNS = 4;

/** @type {readonly Move[]} */
export const MOVES = ["A", "B", "C"];

export const ORDERED_BOARD = "12345678";

/**
 * @param {string} board
 * @param {Move} move
 * @param {Rules} rules
 */
export function applyMove(board, move, rules) {
  return rules[move].map((source) => board[source]).join("");
}

/**
 * @param {string} board
 * @param {string} line moves such as "BCA"
 * @param {Rules} rules
 */
export function applyLine(board, line, rules) {
  return movesOf(line).reduce((reached, move) => applyMove(reached, move, rules), board);
}

/** @param {string} line */
export function movesOf(line) {
  return /** @type {Move[]} */ ([...line]);
}

/**
 * Where a place of the written board lies on screen. Boards are written clockwise, so the bottom row
 * runs from right to left.
 * @param {number} index
 */
export function cellOf(index) {
  return index < COLUMNS ? { column: index, row: 0 } : { column: 2 * COLUMNS - 1 - index, row: 1 };
}

/**
 * The two rows as they are seen, each from left to right.
 * @param {string} board
 */
export function rowsOf(board) {
  return { top: [...board.slice(0, COLUMNS)], bottom: [...board.slice(COLUMNS)].reverse() };
}

/**
 * How far each tile travels between two boards, by its place on the second. When all columns shift
 * together, a tile that wraps travels with the others, out at one side and in at the other.
 * @param {string} before
 * @param {string} after
 */
export function travels(before, after) {
  const direct = [...after].map((tile, index) => {
    const from = cellOf(before.indexOf(tile));
    const to = cellOf(index);
    return { tile, from, to, across: to.column - from.column, down: to.row - from.row };
  });
  const shifts = direct.map(({ across }) => (across + COLUMNS) % COLUMNS);
  if (direct.some(({ down }, index) => down !== 0 || shifts[index] !== shifts[0])) return direct;
  const across = shifts[0] === COLUMNS - 1 ? -1 : shifts[0];
  return direct.map((travel) => ({ ...travel, across }));
}
