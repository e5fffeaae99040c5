/** The most rows that one `standings` message holds. */
export const MOST_ROWS = 50;

const ROW_EM = 2.2;
/** A class is squeezed a little to stay on one page; a few players are enlarged to fill it. */
const SCALE = { squeezed: 0.88, largest: 2 };

/**
 * Lays rows out in the columns that give the largest type. All lengths are in em.
 * @param {number} count rows in all
 * @param {{width: number, height: number}} space
 * @param {number} columnEm the narrowest that a column may be, at scale 1
 */
export function fit(count, { width, height }, columnEm) {
  const columnsAt = (/** @type {number} */ scale) => Math.max(1, Math.floor(width / (columnEm * scale)));
  const rowsAt = (/** @type {number} */ scale) => Math.max(1, Math.floor(height / (ROW_EM * scale)));
  const onePage = count <= Math.min(MOST_ROWS, columnsAt(SCALE.squeezed) * rowsAt(SCALE.squeezed));
  const pageSize = onePage
    ? Math.max(1, count)
    : columnsAt(1) * Math.min(rowsAt(1), Math.floor(MOST_ROWS / columnsAt(1)));

  const layouts = Array.from({ length: columnsAt(SCALE.squeezed) }, (_, index) => {
    const columns = index + 1;
    const rows = Math.ceil(pageSize / columns);
    const scale = Math.min(SCALE.largest, height / rows / ROW_EM, width / columns / columnEm);
    return { columns, rows, scale };
  });
  const { columns, rows, scale } = layouts.reduce((best, next) => (next.scale > best.scale ? next : best));
  return {
    pageSize,
    columns,
    rows,
    scale,
    rowEm: Math.min(height / rows / scale, ROW_EM * 1.3),
    roomy: width / columns / scale > columnEm * 1.35,
  };
}
