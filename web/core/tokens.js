/** Takes the token that a link carries in its #fragment, and clears it from the address bar. */
export function takeFragmentToken() {
  const token = location.hash.slice(1);
  if (!token) return undefined;
  history.replaceState(history.state, "", location.pathname + location.search);
  return token;
}

/** 192 random bits in hexadecimal. crypto.randomUUID is missing on plain HTTP. */
export function randomToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
