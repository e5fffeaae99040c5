/** @import { Settings, State } from "../core/protocol.js" */
import { formatDuration } from "../core/countdown.js";
import { formatDateTime } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { html, nothing } from "../core/lit.js";
import { heading } from "../core/message.js";
import { t } from "../messages/join.js";
import { teamLabel } from "../standings/team-look.js";
import "../board/board-sandbox.js";

/** @type {Intl.DateTimeFormatOptions} */
const DEADLINE = {
  weekday: "short",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
};

/** @param {string | undefined} closesAt */
export function closingTime(closesAt) {
  if (!closesAt) return nothing;
  return html`
    <p class="muted small center" data-closes>
      ${icon("clock")} ${t("closes", { time: formatDateTime(closesAt, DEADLINE) })}
    </p>`;
}

/**
 * Any wait before play: who you are, what happens next, and a board to learn the moves on.
 * @param {State} state
 * @param {string} title
 * @param {unknown} onward
 */
export function lobby({ settings, rules, rounds, you }, title, onward) {
  return html`
    <div class="card-columns" data-stage="lobby">
      <section class="card stack outcome">
        <div class="stack tight center">
          ${settings.title ? html`<p class="eyebrow">${settings.title}</p>` : nothing}
          ${heading(title)}
          ${you?.team ? html`<p class="muted">${teamLabel(you.team)}</p>` : nothing}
        </div>
        ${onward}
      </section>
      <section class="card stack">
        <div><h2>${t("tryMoves")}</h2><p class="muted small">${t("tryMovesHelp")}</p></div>
        <board-sandbox .rules=${rules}></board-sandbox>
      </section>
      <section class="card stack tight">
        <h2>${t("howItScores")}</h2>
        <ul class="house-rules small">${houseRules(settings, rounds).map((rule) => html`<li>${rule}</li>`)}</ul>
      </section>
    </div>`;
}

/**
 * @param {Settings} settings
 * @param {number} rounds
 */
function houseRules({ roundSeconds, undo, hints, tiebreak }, rounds) {
  return [
    roundSeconds
      ? t("rule.timed", { count: rounds, time: formatDuration(roundSeconds * 1000) })
      : t("rule.untimed", { count: rounds }),
    t("rule.par"),
    t(`rule.tiebreak.${tiebreak}`),
    t(`rule.undo.${undo}`),
    hints ? t("rule.hints") : t("rule.noHints"),
  ];
}
