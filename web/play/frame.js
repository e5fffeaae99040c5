/** @import { Status } from "../core/connection.js" */
/** @import { Session } from "./session.js" */
import { connectionBanner, connectionPill, troubleMessage } from "../core/connection-status.js";
import { html } from "../core/lit.js";
import { pageHeader } from "../core/shell.js";
import { button } from "../core/widgets.js";
import { t } from "../messages/play.js";

/** @param {Status} status */
const isFinal = (status) => status === "replaced" || status === "removed" || status === "unknown";

/**
 * The header, any word on the connection, and the page's content.
 * @param {unknown} content
 * @param {Session} [session]
 * @param {unknown} [extra] goes into the header
 */
export function frame(content, session, extra) {
  const live = session?.state && !isFinal(session.connection.status) ? session.connection : undefined;
  return html`
    ${pageHeader(live && html`${extra}${connectionPill(live.status)}`)}
    ${connectionBanner(live)}
    <main class="page play-page">${content}</main>`;
}

/**
 * The screen for a session that has nothing to show, yet or any more.
 * @param {Session} session
 * @param {unknown} wayOut offered when the seat is lost
 */
export function obstacle(session, wayOut) {
  const { connection } = session;
  const { status } = connection;
  if (!isFinal(status)) return session.state ? undefined : troubleMessage(connection);
  const takeBack = button(t("useHere"), () => connection.reconnect(), { look: "primary" });
  return troubleMessage(connection, t(`seat.${status}`), session.isLost ? wayOut : takeBack);
}
