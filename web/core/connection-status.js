/** @import { Connection, Status } from "./connection.js" */
import { t } from "../messages/common.js";
import { html, nothing } from "./lit.js";
import { loading, message } from "./message.js";
import { spinner } from "./widgets.js";

const EXPLAINED_REASONS = /** @type {const} */ ([
  "cannot_save",
  "room_unreadable",
  "server_full",
  "too_many_wrong_codes",
]);

/** @param {Status} status */
export function connectionPill(status) {
  const trying = status === "connecting" || status === "reconnecting" || status === "busy";
  const text = status === "online" ? t("online") : t(trying ? "connecting" : "offline");
  return html`
    <span class="badge ${status === "online" ? "good" : trying ? "warn" : "bad"}" data-connection=${status}>
      <span class="dot"></span><span class="connection-word">${text}</span>
    </span>`;
}

/** @param {Status} status */
const isWell = (status) => status === "online" || status === "connecting" || status === "closed";

/** @param {Status} status */
const isPassing = (status) => status === "reconnecting" || status === "offline" || status === "busy";

/**
 * Says what is wrong over a page that is still of use. Keep it in the page at all times: it is empty while all is well.
 * @param {Connection | undefined} connection
 */
export function connectionBanner(connection) {
  return html`<div role="status">${connection ? banner(connection) : nothing}</div>`;
}

/** @param {Connection} connection */
function banner({ status, reason }) {
  if (isWell(status)) return nothing;
  return html`
    <div class="connection-banner notice no-print ${isPassing(status) ? "warn" : "bad"}" data-trouble=${status}>
      ${isPassing(status) ? spinner() : nothing}
      <span>${troubleText(status, reason)}</span>
    </div>`;
}

/**
 * Says why a page has no room to show, yet or any more.
 * @param {{status: Status, reason?: string}} connection
 * @param {string} [title]
 * @param {unknown} [action]
 */
export function troubleMessage({ status, reason }, title = t("notConnected"), action = undefined) {
  if (isWell(status)) return loading();
  return html`
    <div data-trouble=${status}>${message(title, troubleText(status, reason), isPassing(status) ? spinner() : action)}</div>`;
}

/**
 * @param {Exclude<Status, "connecting" | "online" | "closed">} status
 * @param {string | undefined} reason the server's, for turning the socket away
 */
function troubleText(status, reason) {
  const explained = EXPLAINED_REASONS.find((known) => status === "busy" && known === reason);
  return t(`connection.${explained ?? status}`);
}
