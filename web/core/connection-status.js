/** @import { Connection, Status } from "./connection.js" */
import { t } from "../messages/common.js";
import { html, nothing } from "./lit.js";

/** @param {Status} status */
export function connectionPill(status) {
  const trying = status === "connecting" || status === "reconnecting" || status === "busy";
  const text = status === "online" ? t("online") : t(trying ? "connecting" : "offline");
  return html`
    <span class="badge ${status === "online" ? "good" : trying ? "warn" : "bad"}" data-connection=${status}>
      <span class="dot"></span>${text}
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
  const takeBack = html`
    <button type="button" class="button small" @click=${() => connection.reconnect()}>${t("useHere")}</button>`;
  return html`
    <div class="connection-banner notice no-print ${passing ? "warn" : "bad"}" data-trouble=${status}>
      ${passing ? html`<span class="spinner"></span>` : nothing}
      <span>${t(`connection.${status}`)}</span>
      ${status === "replaced" ? takeBack : nothing}
    </div>`;
}
