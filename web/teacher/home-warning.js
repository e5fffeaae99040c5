/** @import { ServerInfo } from "../core/answers.js" */
import { joinAddress, withoutScheme } from "../core/join-address.js";
import { html, nothing } from "../core/lit.js";
import { t } from "../messages/teacher.js";

/** @param {ServerInfo | undefined} server */
export function homeWarning(server) {
  if (!server || server.reachableFromHome) return nothing;
  return html`<p class="notice warn small">${t("notFromHome", { address: withoutScheme(joinAddress(server)) })}</p>`;
}
