/** Letters do not narrow quite in proportion to their size. */
const MARGIN = 0.98;
/** One for all: the browser updates every range that it has not yet collected, at each change to the page. */
const text = document.createRange();

/**
 * Sets names that are a little too long for their place in smaller type, through `--shrink`.
 * @param {NodeListOf<HTMLElement>} names
 * @param {number} smallest a name that would have to be smaller still is cut instead
 */
export function shrinkToFit(names, smallest) {
  for (const name of names) name.style.removeProperty("--shrink");
  // All reads come before any write.
  const shares = Array.from(names, shareThatFits);
  shares.forEach((share, index) => {
    if (share >= smallest && share < 1) names[index].style.setProperty("--shrink", String(share * MARGIN));
  });
}

/** @param {HTMLElement} name scrollWidth would round away a fraction of a pixel, which is enough for an ellipsis */
function shareThatFits(name) {
  text.selectNodeContents(name);
  return name.getBoundingClientRect().width / text.getBoundingClientRect().width;
}
