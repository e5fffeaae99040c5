/** @import { Connection, Status } from "./connection.js" */
import { t } from "../messages/common.js";
import { html, nothing } from "./lit.js";
import { button } from "./widgets.js";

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

/**
 * Says what is wrong and what to do. Keep it in the page at all times: it is empty while all is well.
 * @param {Connection | undefined} connection
 */
export function connectionBanner(connection) {
  return html`<div role="status">${connection ? trouble(connection) : nothing}</div>`;
}

/** @param {Connection} connection */
function trouble(connection) {
  const { status } = connection;
  if (status === "online" || status === "connecting" || status === "closed") return nothing;
  const passing = status === "reconnecting" || status === "offline" || status === "busy";
  const takeBack = button(t("useHere"), () => connection.reconnect(), { look: "small" });
  return html`
    <div class="connection-banner notice no-print ${passing ? "warn" : "bad"}" data-trouble=${status}>
      ${passing ? html`<span class="spinner"></span>` : nothing}
      <span>${troubleText(status, connection.reason)}</span>
      ${status === "replaced" ? takeBack : nothing}
    </div>`;
}

/**
 * @param {Exclude<Status, "connecting" | "online" | "closed">} status
 * @param {string | undefined} reason the server's, for turning the socket away
 */
export function troubleText(status, reason) {
  const explained = EXPLAINED_REASONS.find((known) => status === "busy" && known === reason);
  return t(`connection.${explained ?? status}`);
}
