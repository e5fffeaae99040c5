/** @import { Daily } from "../core/answers.js" */
import { copyText } from "../core/clipboard.js";
import { formatDateTime } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { html, nothing } from "../core/lit.js";
import { heading } from "../core/message.js";
import { button } from "../core/widgets.js";
import { t } from "../messages/daily.js";
import { figureList, outcomeCard } from "../play/outcome.js";
import { ranking } from "../play/ranking.js";
import { diary, shareText, streak } from "./diary.js";

/**
 * A day is a date on the server's calendar, whatever the viewer's zone.
 * @param {string} day
 */
export function dayName(day) {
  return formatDateTime(day, { weekday: "short", month: "short", day: "numeric", timeZone: "UTC" });
}

/**
 * @param {Daily} daily
 * @param {() => void} play
 */
export function todayCard({ day, par, closesAt }, play) {
  const entry = diary()[day];
  const outcome = entry?.outcome;
  const closing = html`<p class="muted small center">${t("opensAt", { time: formatDateTime(closesAt) })}</p>`;
  if (!outcome)
    return html`
      <section class="card stack outcome">
        <div class="outcome-head">
          <span class="outcome-mark">${icon("sun")}</span>
          <div><p class="eyebrow">${dayName(day)}</p>${heading(t("daily"))}</div>
        </div>
        ${figureList([
          [t("par"), par],
          [t("streak"), streak(day)],
        ])}
        <p>${t("dailyHelp")} <a href="/learn">${t("learnFirst")}</a></p>
        ${button(t(entry ? "carryOn" : "playToday"), play, { look: "primary large" })}
        ${closing}
      </section>`;
  const text = shareText(day, outcome);
  return outcomeCard(
    dayName(day),
    outcome,
    html`
      <p class="center" data-streak><b>${t("streakOf", { count: streak(day) })}</b></p>
      <p class="share small" data-share>${text}</p>
      ${button(t("share"), () => copyText(text), { look: "primary", symbol: "copy" })}
      ${closing}`,
  );
}

/** @param {Daily} daily */
export function leaderboard({ rows, you, players, solved, today }) {
  const isYou = (/** @type {{name: string, rank: number}} */ row) =>
    row.name === you?.name && row.rank === you.rank;
  const places = [...rows, ...(you && !rows.some(isYou) ? [you] : [])].map((row) => ({
    ...row,
    isYou: isYou(row),
    detail: row.points ? t("moveCount", { count: row.moves }) : undefined,
  }));
  return html`
    <section class="card stack tight" data-leaderboard>
      <div class="row spread">
        <h2>${t("standings")}</h2>
        <span class="muted small" ?hidden=${!players}>${t("solvedBy", { solved, players })}</span>
      </div>
      ${places.length ? ranking(t("standings"), places, 10) : html`<p class="empty">${t(today ? "beFirst" : "nobodySolved")}</p>`}
    </section>`;
}

/**
 * @param {{day: string, par: number}[]} days
 * @param {string} shown
 */
export function pastDays(days, shown) {
  const entries = diary();
  return html`
    <section class="card stack tight">
      <h2>${t("pastDays")}</h2>
      ${days.length ? nothing : html`<p class="muted small">${t("noPastDays")}</p>`}
      <ul class="plain-list days">
        ${days.map(
          ({ day, par }) => html`
            <li><a href="#${day}" aria-current=${day === shown ? "page" : nothing}>
              <span class="grow">${dayName(day)}</span>
              ${entries[day]?.outcome?.solved ? html`<span class="badge good">${t("solved")}</span>` : nothing}
              <span class="muted small">${t("parOf", { par })}</span>
            </a></li>`,
        )}
      </ul>
    </section>`;
}
