import { html } from "../core/lit.js";

const MOST_COLUMNS = 10;
const ROWS_ON_A_SCREEN = 18;

/**
 * A narrow table of a whole class stands as two halves, so that it fits one screen.
 * @template Row
 * @param {Row[]} rows
 * @param {number} columns of figures
 * @param {(rows: Row[]) => unknown} table
 */
export function sideBySide(rows, columns, table) {
  const half = Math.ceil(rows.length / 2);
  const split = columns <= MOST_COLUMNS && rows.length > ROWS_ON_A_SCREEN;
  const parts = split ? [rows.slice(0, half), rows.slice(half)] : [rows];
  return html`<div class="class-tables">${parts.map(table)}</div>`;
}
