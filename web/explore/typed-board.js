import { ORDERED_BOARD } from "../board/moves.js";
import { t } from "../messages/explore.js";

/**
 * Reads a board as people type it: with spaces, commas, dashes or full-width digits.
 * @param {string} typed
 * @returns {{board?: string, problem?: string}}
 */
export function readBoard(typed) {
  const tiles = [...typed.normalize("NFKC").replace(/[\s,、\p{Pd}\p{Cf}]/gu, "")];
  if (tiles.some((tile) => !ORDERED_BOARD.includes(tile))) return { problem: t("boardCharacters") };
  const repeated = tiles.find((tile, index) => tiles.indexOf(tile) < index);
  if (repeated) return { problem: t("boardRepeats", { tile: repeated }) };
  const lacking = [...ORDERED_BOARD].filter((tile) => !tiles.includes(tile));
  return lacking.length
    ? { problem: t("boardLacks", { tiles: lacking.join(" ") }) }
    : { board: tiles.join("") };
}

export function randomBoard() {
  const left = [...ORDERED_BOARD];
  return Array.from(ORDERED_BOARD, () => left.splice(Math.floor(Math.random() * left.length), 1)).join("");
}
