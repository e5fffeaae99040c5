/**
 * Reads a code as people type it: with spaces, dashes or full-width digits.
 * @param {string} typed
 * @returns {string | undefined} the eight digits
 */
export function parseCode(typed) {
  const digits = typed.normalize("NFKC").replace(/[\s\p{Pd}\p{Cf}−ー]/gu, "");
  return /^\d{8}$/.test(digits) ? digits : undefined;
}

/** @param {string} code */
export function formatCode(code) {
  return `${code.slice(0, 4)} ${code.slice(4)}`;
}

/** The code in an address such as /join/48291307. */
export function codeFromPath() {
  try {
    return parseCode(decodeURIComponent(location.pathname.split("/")[2] ?? ""));
  } catch {
    return undefined;
  }
}
