/**
 * A name as a search compares it, so that "zoe" finds "Zoë".
 * @param {string} text
 */
export function folded(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’ʼ]/g, "'").trim().toLowerCase();
}
