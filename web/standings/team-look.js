/** @import { TeamRow } from "../core/protocol.js" */
import { t } from "../messages/common.js";

/** The tiles whose colours stand out on a row in both themes. */
const TILES = [6, 1, 4, 7, 2, 5];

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
  return (team = "") => (names.includes(team) ? `var(--tile-${TILES[names.indexOf(team)]})` : "transparent");
}
