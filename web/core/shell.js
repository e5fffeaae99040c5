import { t } from "../messages/common.js";
import { language, setLanguage } from "./i18n.js";
import { icon } from "./icons.js";
import { html } from "./lit.js";
import { load, save } from "./storage.js";
import { Component } from "./view.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = () => (systemDark.matches ? "dark" : "light");
const root = document.documentElement;
root.dataset.theme = load("theme", "");

/** `<theme-switch>`: light or dark. Switching back to the system's theme follows the system again. */
class ThemeSwitch extends Component {
  view() {
    const other = (root.dataset.theme || systemTheme()) === "dark" ? "light" : "dark";
    const label = t(other === "dark" ? "useDark" : "useLight");
    const toggle = () => {
      root.dataset.theme = other === systemTheme() ? "" : other;
      save("theme", root.dataset.theme);
      this.redraw();
    };
    return html`
      <button type="button" class="button quiet square" aria-label=${label} title=${label} @click=${toggle}>
        ${icon(other === "dark" ? "moon" : "sun")}
      </button>`;
  }
}

Component.define("theme-switch", ThemeSwitch, []);
systemDark.addEventListener("change", () => {
  const element = document.querySelector("theme-switch");
  if (element instanceof ThemeSwitch) element.redraw();
});

/** The language and theme buttons, for a page with a header of its own. */
export function preferenceSwitches() {
  const other = language() === "en" ? "zh" : "en";
  return html`
    <button type="button" class="button quiet small" lang=${other} data-language-switch
      @click=${() => setLanguage(other)}>${t("otherLanguage")}</button>
    <theme-switch></theme-switch>`;
}

/** @param {unknown} [extra] shown between the logo and the switches */
export function pageHeader(extra) {
  return html`
    <header class="page-header no-print ${extra ? "crowded" : ""}">
      <a class="brand" href="/" aria-label=${t("appName")}>
        <img src="/static/logo.svg" alt="" width="32" height="32"><span>${t("appName")}</span>
      </a>
      <div class="page-header-extra">${extra}</div>
      ${preferenceSwitches()}
    </header>`;
}

/**
 * Names the tab. Call it from the page's view, so that it follows the language.
 * @param {string} [title]
 */
export function setTitle(title) {
  document.title = title ? `${title} · ${t("appName")}` : t("appName");
}
