/** The puzzle, for the peers and for checking what any server answers. */

/** @type {Record<string, number[]>} */
const RULES = { A: [7, 6, 5, 4, 3, 2, 1, 0], B: [3, 0, 1, 2, 5, 6, 7, 4], C: [0, 6, 1, 3, 4, 2, 5, 7] };

export const MOVES = Object.keys(RULES);

/** @param {string} board @param {string} move */
export function after(board, move) {
  let next = "";
  for (const from of RULES[move]) next += board[from];
  return next;
}

/** A shortest line from 12345678 to each board, nearest first. */
export const LINES = new Map([["12345678", ""]]);
for (const [board, line] of LINES) {
  for (const move of MOVES) {
    const next = after(board, move);
    if (!LINES.has(next)) LINES.set(next, line + move);
  }
}

export const BOARDS = [...LINES.keys()];

/** @param {{start: string, goal: string}} puzzle */
export function solution({ start, goal }) {
  return String(LINES.get([...goal].map((tile) => start.indexOf(tile) + 1).join("")));
}

/** @param {number} par */
export function deal(par) {
  return { start: BOARDS[0], goal: String(BOARDS.find((board) => LINES.get(board)?.length === par)), par };
}
