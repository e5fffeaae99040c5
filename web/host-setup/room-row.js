/** @import { RoomSummary } from "../core/answers.js" */
import { formatDateTime } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { formatCode } from "../core/room-code.js";
import { button } from "../core/widgets.js";
import { t } from "../messages/host-setup.js";
import { roomName } from "../teacher/access.js";

/** @typedef {{code: string, title?: string, summary?: RoomSummary}} Entry no summary: the server has no such room */

/**
 * @param {Entry} entry
 * @param {() => void} remove
 */
export function roomRow(entry, remove) {
  const { code, summary } = entry;
  const name = roomName(entry);
  /** @param {string} label */
  const about = (label) => t("labelled", { label, text: name });
  const action = t(summary ? "delete" : "forget");
  const removal = button(action, remove, { look: "small quiet", spoken: about(action) });
  if (!summary)
    return html`<li><div><strong>${name}</strong><p class="help">${t("roomGone")}</p></div>${removal}</li>`;
  const facts = [
    formatCode(code),
    formatDateTime(summary.createdAt),
    t("seatCount", { count: summary.players }),
  ];
  return html`
    <li>
      <div><a href="/host/${code}"><strong>${name}</strong></a><p class="help">${facts.join(" · ")}</p></div>
      <span class="badge ${summary.phase === "finished" ? "" : "good"}">${progressOf(summary)}</span>
      <a class="button small" href="/report/${code}" aria-label=${about(t("report"))}>${t("report")}</a>
      ${removal}
    </li>`;
}

/** @param {RoomSummary} summary */
function progressOf({ phase, pace, closesAt, round, rounds }) {
  if (phase === "finished") return t("finished");
  if (pace === "self") return closesAt ? t("closesOn", { time: formatDateTime(closesAt) }) : t("stillOpen");
  return phase === "lobby" ? t("notStarted") : t("roundOf", { round, rounds });
}
