/** @import { Session } from "./session.js" */
import { errorText } from "../core/api.js";
import { connectionBanner, connectionPill, troubleText } from "../core/connection-status.js";
import { html, nothing, ref } from "../core/lit.js";
import { pageHeader } from "../core/shell.js";
import { button, waiting } from "../core/widgets.js";
import { t } from "../messages/play.js";

/** @param {Element | undefined} element */
function takeFocus(element) {
  // lit-html calls this before the element is in the page.
  if (element instanceof HTMLElement)
    queueMicrotask(() => {
      element.focus({ preventScroll: true });
      scrollTo(0, 0);
    });
}

/** Moves the keyboard and the screen reader to an element when it appears: `<h1 tabindex="-1" ${arrival()}>`. */
export const arrival = () => ref(takeFocus);

/** @param {unknown} title */
export function heading(title) {
  return html`<h1 tabindex="-1" ${arrival()}>${title}</h1>`;
}

/**
 * The header, any word on the connection, and the page's content.
 * @param {unknown} content
 * @param {Session} [session]
 * @param {unknown} [extra] goes into the header
 */
export function frame(content, session, extra) {
  const live = session?.state && !hasEnded(session) ? session.connection : undefined;
  return html`
    ${pageHeader(live && html`${extra}${connectionPill(live.status)}`)}
    ${connectionBanner(live)}
    <main class="page play-page">${content}</main>`;
}

/**
 * A whole screen that says one thing.
 * @param {string} title
 * @param {unknown} [text]
 * @param {unknown} [actions]
 */
export function message(title, text, actions) {
  return html`
    <section class="card stack center message">
      ${heading(title)}
      ${text ? html`<p class="muted">${text}</p>` : nothing}
      ${actions ? html`<div class="row center">${actions}</div>` : nothing}
    </section>`;
}

export function loading() {
  return html`<h1 class="visually-hidden">${t("appName")}</h1><div class="message">${waiting()}</div>`;
}

/**
 * @param {unknown} error
 * @param {() => void} retry
 */
export function failure(error, retry) {
  return message(
    t("notLoaded"),
    errorText(error),
    html`${button(t("tryAgain"), retry, { look: "primary" })}${homeLink()}`,
  );
}

export function homeLink() {
  return html`<a class="button" href="/">${t("home")}</a>`;
}

/** @param {Session} session */
function hasEnded({ connection: { status } }) {
  return status === "replaced" || status === "removed" || status === "unknown";
}

/**
 * The screen for a session that has nothing to show, yet or any more.
 * @param {Session} session
 * @param {unknown} wayOut offered when the seat is lost
 */
export function obstacle(session, wayOut) {
  const { connection } = session;
  const { status } = connection;
  if (status === "online" || status === "closed" || status === "connecting")
    return session.state ? undefined : loading();
  if (session.state && !hasEnded(session)) return undefined;
  const action = session.isLost
    ? wayOut
    : button(t("useHere"), () => connection.reconnect(), { look: "primary" });
  const title =
    status === "replaced" || status === "removed" || status === "unknown"
      ? t(`seat.${status}`)
      : t("notConnected");
  return html`
    <div data-trouble=${status}>
      ${message(title, troubleText(status, connection.reason), hasEnded(session) && action)}
    </div>`;
}
