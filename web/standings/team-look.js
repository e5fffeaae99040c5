/** @import { TeamRow } from "../core/protocol.js" */
import { t } from "../messages/common.js";

/** The tiles whose colours stand out on a row in both themes. */
const TILES = [6, 1, 4, 7, 2, 5];
/** By tile, the names that call for its colour. */
const COLOUR_WORDS = new Map([
  [1, /\breds?\b|红/i],
  [2, /\b(orange|gold)s?\b|橙/i],
  [3, /\byellows?\b|黄/i],
  [4, /\bgreens?\b|绿/i],
  [6, /\bblues?\b|蓝/i],
  [7, /\b(pink|purple)s?\b|[粉紫]/i],
]);

/** @param {string} name drawn teams are called 1, 2, 3… */
export function teamName(name) {
  return /^\d+$/.test(name) ? t("numberedTeam", { name }) : name;
}

/** @param {string} name where no heading says that it is a team's */
export function teamLabel(name) {
  return /^\d+$|team|[队组]/i.test(name) ? teamName(name) : t("namedTeam", { name });
}

/**
 * Colours go by name, so that a team keeps its own as ranks change. Too many teams get none.
 * @param {TeamRow[]} teams
 * @returns {(team?: string) => string}
 */
export function teamColours(teams = []) {
  const names = teams.length > TILES.length ? [] : teams.map(({ name }) => name).sort();
  const wanted = names.map(tileCalledFor);
  const spare = TILES.filter((tile) => !wanted.includes(tile));
  const tiles = new Map(names.map((name, index) => [name, wanted[index] ?? spare.shift()]));
  return (team = "") => (tiles.has(team) ? `var(--tile-${tiles.get(team)})` : "transparent");
}

/** @param {string} name a colour's, or a drawn team's number */
function tileCalledFor(name) {
  return [...COLOUR_WORDS].find(([, words]) => words.test(name))?.[0] ?? TILES[Number(name) - 1];
}
