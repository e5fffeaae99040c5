/** @import { State } from "../core/protocol.js" */
import { confirmDialog } from "../core/feedback.js";
import { html, nothing } from "../core/lit.js";
import { seats } from "../core/storage.js";
import { t } from "../messages/join.js";

/**
 * Who is playing, and the way out for anyone else who finds this browser signed in.
 * @param {State} state
 * @param {() => void} leave
 */
export function identity({ code, you, settings }, leave) {
  if (!you) return nothing;
  const { name } = you;
  // Whoever typed their name was given no card, even in a room with personal links.
  const hasCard = settings.personalLinks && seats.get(code)?.byCard;
  const consequence = hasCard ? "leave.link" : settings.pace === "self" ? "leave.pin" : "leave.live";
  const ask = async () => {
    const question = { title: t("leaveTitle", { name }), body: t(consequence, { name }), action: t("leave") };
    if (await confirmDialog({ ...question, danger: true })) leave();
  };
  return html`
    <button type="button" class="identity" @click=${ask}>
      <bdi class="truncate">${name}</bdi> <span>${t("notYou")}</span>
    </button>`;
}
