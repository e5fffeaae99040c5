import { load, save } from "./storage.js";

/** @typedef {"en" | "zh"} Language */
/** @typedef {{en: string | {one: string, other: string}, zh: string}} Message plurals go by `count` */
/** @typedef {Record<string, string | number> | readonly (string | number)[]} Values */

const TAGS = { en: "en", zh: "zh-Hans" };
const englishPlurals = new Intl.PluralRules("en");

/** @type {Set<() => void>} */
const listeners = new Set();

/** @type {Language} */
let current =
  [load("language", ""), ...navigator.languages]
    .map((tag) => tag.slice(0, 2))
    .find((tag) => tag === "en" || tag === "zh") ?? "en";
document.documentElement.lang = TAGS[current];

export function language() {
  return current;
}

/** @param {Language} next */
export function setLanguage(next) {
  current = next;
  save("language", next);
  document.documentElement.lang = TAGS[next];
  for (const listener of listeners) listener();
}

/**
 * @param {() => void} listener
 * @returns {() => void} stops listening
 */
export function onLanguageChange(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/**
 * Words a message in the current language, filling in `{name}` from an object or `{0}` from a list.
 * Numbers get their separators here.
 * @param {Message} message
 * @param {Values} values
 */
export function translate(message, values = {}) {
  const named = /** @type {Record<string, string | number>} */ (values);
  const forms = message[current];
  const isOne = englishPlurals.select(Number(named.count)) === "one";
  const text = typeof forms === "string" ? forms : forms[isOne ? "one" : "other"];
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => {
    const value = named[name] ?? placeholder;
    return typeof value === "number" ? formatNumber(value) : value;
  });
}

/**
 * Makes a catalogue's `t`. The types refuse an unknown key, and a message that lacks a language.
 * @template {Record<string, Message>} Catalogue
 * @param {Catalogue} catalogue
 * @returns {(key: keyof Catalogue, values?: Values) => string}
 */
export function translator(catalogue) {
  return (key, values) => translate(catalogue[key], values);
}

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
export function formatNumber(value, options) {
  return value.toLocaleString(locale(), options);
}

/**
 * An instant, in the viewer's time zone.
 * @param {number | string} instant
 * @param {Intl.DateTimeFormatOptions} options
 */
export function formatDateTime(instant, options = { dateStyle: "medium", timeStyle: "short" }) {
  return new Date(instant).toLocaleString(locale(), options);
}

/** Keeps the browser's English region, so that a British pupil reads the day before the month. */
function locale() {
  return (current === "en" && navigator.languages.find((tag) => /^en-[A-Z]{2}$/.test(tag))) || TAGS[current];
}
