// Whether, and by what name, this browser can open a room as its host.
import { html } from "../core/lit.js";
import { message } from "../core/message.js";
import { formatCode } from "../core/room-code.js";
import { hostedRooms, teacherKey } from "../core/storage.js";
import { t } from "../messages/teacher.js";

/** @param {string} code */
export function hostToken(code) {
  return hostedRooms.get(code)?.token ?? teacherKey.get();
}

/** @param {{code: string, title?: string}} room */
export function roomName({ code, title }) {
  return title ?? t("roomNamed", { code: formatCode(code) });
}

/** A page for a browser that cannot open the room. */
export function noAccess() {
  return message(
    t("noAccessTitle"),
    t("noAccessBody"),
    html`<a class="button primary" href="/host">${t("yourRooms")}</a>`,
  );
}
