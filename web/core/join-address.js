/** @import { ServerInfo } from "./answers.js" */
import { t } from "../messages/common.js";
import { html, nothing } from "./lit.js";
import { load, save } from "./storage.js";

/**
 * The base URL to give to other devices: this browser's choice while the server still offers it, else the best.
 * @param {ServerInfo | undefined} server
 */
export function joinAddress(server) {
  const offered = server?.addresses ?? [];
  const chosen = load("joinAddress", "");
  return offered.includes(chosen) ? chosen : (offered[0] ?? location.origin);
}

/**
 * @param {ServerInfo | undefined} server
 * @param {string} code
 */
export function joinLink(server, code) {
  return `${joinAddress(server)}/join/${code}`;
}

/**
 * An address as it is read out and typed.
 * @param {string} url
 */
export function withoutScheme(url) {
  return url.replace(/^https?:\/\//, "");
}

/**
 * A choice when there are several addresses, a warning when there is none, and otherwise nothing.
 * @param {ServerInfo | undefined} server
 * @param {() => void} onChange
 */
export function addressChooser(server, onChange) {
  if (!server || server.addresses.length === 1) return nothing;
  if (server.addresses.length === 0) return html`<p class="notice warn small">${t("noAddress")}</p>`;
  /** @param {Event & {target: HTMLSelectElement}} event */
  const choose = (event) => {
    save("joinAddress", event.target.value);
    onChange();
  };
  const current = joinAddress(server);
  return html`
    <label class="field">
      <span class="label">${t("joinAddress")}</span>
      <select class="input" @change=${choose}>
        ${server.addresses.map((url) => html`<option value=${url} ?selected=${url === current}>${withoutScheme(url)}</option>`)}
      </select>
      <span class="help">${t("joinAddressHelp")}</span>
    </label>`;
}
