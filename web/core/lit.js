// The one place that knows where lit-html is served: Safari 15.4 has no import maps.
import { Directive, directive } from "/vendor/lit-html/directive.js";
import { noChange } from "/vendor/lit-html/lit-html.js";

export { classMap } from "/vendor/lit-html/directives/class-map.js";
export { keyed } from "/vendor/lit-html/directives/keyed.js";
export { live } from "/vendor/lit-html/directives/live.js";
export { createRef, ref } from "/vendor/lit-html/directives/ref.js";
export { repeat } from "/vendor/lit-html/directives/repeat.js";
export { html, nothing, render, svg } from "/vendor/lit-html/lit-html.js";

/** @typedef {import("/vendor/lit-html/lit-html.js").TemplateResult} Template */
/** @typedef {Record<`--${string}`, string | number>} CustomProperties */

class CssVars extends Directive {
  /** @param {CustomProperties} _properties */
  render(_properties) {
    return noChange;
  }

  /**
   * @param {import("/vendor/lit-html/directive.js").ElementPart} part
   * @param {[CustomProperties]} values
   */
  update(part, [properties]) {
    const { style } = /** @type {HTMLElement} */ (part.element);
    for (const [name, value] of Object.entries(properties)) style.setProperty(name, String(value));
    return noChange;
  }
}

/**
 * Sets custom properties through the CSSOM: `<li ${cssVars({ "--row": 3 })}>`.
 * lit-html's styleMap writes a style attribute, which the content security policy blocks.
 */
export const cssVars = directive(CssVars);
