import { onLanguageChange } from "./i18n.js";
import { render } from "./lit.js";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Draws `view` into the page now, and again when the language changes.
 * @param {() => unknown} view
 * @param {(draw: () => void) => unknown} schedule when a redraw happens
 * @returns {() => void} asks for a redraw; all calls before it happens share one
 */
export function mount(view, schedule = requestAnimationFrame) {
  let requested = false;
  const draw = () => {
    requested = false;
    render(view(), document.body);
  };
  const redraw = () => {
    if (requested) return;
    requested = true;
    schedule(draw);
  };
  onLanguageChange(redraw);
  // Not at once, so that `view` may use the function returned here.
  queueMicrotask(draw);
  return redraw;
}

/** A custom element that draws `view()` into its own light DOM, where the page's styles reach it. */
export class Component extends HTMLElement {
  #requested = false;
  #stopListening = () => {};

  /**
   * Registers an element. Setting any of `properties` to a new value redraws it.
   * @param {string} tag
   * @param {typeof Component} type
   * @param {string[]} properties public fields of `type`
   */
  static define(tag, type, properties) {
    customElements.define(
      tag,
      class extends type {
        constructor() {
          super();
          for (const name of properties) this.#watch(name);
        }
      },
    );
  }

  /** @param {string} name */
  #watch(name) {
    let value = Reflect.get(this, name);
    Object.defineProperty(this, name, {
      get: () => value,
      set: (next) => {
        if (next === value) return;
        value = next;
        this.changed(name);
        this.redraw();
      },
    });
  }

  connectedCallback() {
    this.#stopListening = onLanguageChange(() => this.redraw());
    this.redraw();
  }

  disconnectedCallback() {
    this.#stopListening();
  }

  /** Redraws in a microtask, so that the element changes in the same frame as the page around it. */
  redraw() {
    if (this.#requested) return;
    this.#requested = true;
    queueMicrotask(() => {
      this.#requested = false;
      if (!this.isConnected) return;
      render(this.view(), this);
      this.drawn();
    });
  }

  /** @param {string} _property */
  changed(_property) {}

  /** @returns {unknown} */
  view() {
    return undefined;
  }

  drawn() {}
}
