import { Component } from "./view.js";

/**
 * The shortcut that a key press stands for: "a", "backspace", "arrowleft"… There is none while the user
 * types in a field, holds a key down or uses a modifier, or while a dialog covers `owner`.
 * @param {KeyboardEvent} event
 * @param {Element} owner
 */
export function shortcutOf(event, owner = document.body) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.defaultPrevented)
    return undefined;
  const fields = "input:not([type=radio], [type=checkbox]), textarea, select, [contenteditable]";
  if (event.target instanceof Element && event.target.closest(fields)) return undefined;
  if (document.querySelector("dialog[open]")?.contains(owner) === false) return undefined;
  // An input method or a non-Latin layout reports no Latin letter, so the key's place stands in.
  const isLatin = /^[ -~]+$/.test(event.key) && event.key !== "Process";
  return (isLatin ? event.key : event.code.replace(/^(Key|Digit)/, "")).toLowerCase();
}

/** A component that hears the whole page's shortcuts for as long as it is shown. */
export class ShortcutComponent extends Component {
  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    const key = shortcutOf(event, this);
    if (key && this.onShortcut(key, event)) event.preventDefault();
  };

  connectedCallback() {
    super.connectedCallback();
    document.addEventListener("keydown", this.#onKey);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    document.removeEventListener("keydown", this.#onKey);
  }

  /**
   * @param {string} _key
   * @param {KeyboardEvent} _event
   * @returns {boolean} whether the key meant something here
   */
  onShortcut(_key, _event) {
    return false;
  }
}
