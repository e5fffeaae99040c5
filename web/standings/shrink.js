/** Any smaller would not be read from the back, so such a name is cut instead. */
const SMALLEST = 0.7;

/**
 * Sets names that are a little too long for their place in smaller type, through `--shrink`.
 * @param {NodeListOf<HTMLElement>} names
 */
export function shrinkToFit(names) {
  for (const name of names) name.style.removeProperty("--shrink");
  // All reads come before any write. Widths are rounded to whole pixels, hence the margin.
  const shares = Array.from(names, ({ clientWidth, scrollWidth }) =>
    scrollWidth > clientWidth ? (clientWidth - 2) / scrollWidth : 1,
  );
  shares.forEach((share, index) => {
    if (share >= SMALLEST && share < 1) names[index].style.setProperty("--shrink", String(share));
  });
}
