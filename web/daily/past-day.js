/** @import { Daily, ReviewRound, ServerInfo } from "../core/answers.js" */
/** @import { Rules } from "../core/protocol.js" */
import { captionedBoard } from "../board/captioned-board.js";
import { html } from "../core/lit.js";
import { failure, heading, loading } from "../core/message.js";
import { Resource } from "../core/resource.js";
import { t } from "../messages/daily.js";
import { outcomeCard } from "../play/outcome.js";
import { reviewOf } from "../play/review-board.js";
import { dayName, leaderboard } from "./cards.js";
import { dailyToken, diary } from "./diary.js";
import "../board/line-replay.js";

/** A day that is over: its solution, or the graded review for whoever played it, and its final standings. */
export class PastDay {
  /** @type {Resource<ServerInfo>} */
  #server;
  /** @type {Resource<Daily>} */
  #daily;
  /** @type {Resource<{rounds: ReviewRound[]}> | undefined} */
  #own;

  /**
   * @param {string} day
   * @param {() => void} onChange
   */
  constructor(day, onChange) {
    this.day = day;
    const entry = diary()[day];
    this.#server = new Resource("/api/server", undefined, onChange);
    this.#daily = new Resource(`/api/daily/${day}`, dailyToken(), onChange);
    this.#own = entry && new Resource(`/api/rooms/${entry.code}/review`, dailyToken(), onChange);
  }

  /** @param {unknown} otherDays */
  view(otherDays) {
    const failed = [this.#daily, this.#server].find(({ error }) => error);
    if (failed) return failure(failed.error, failed.refresh);
    const daily = this.#daily.value;
    const rules = this.#server.value?.rules;
    if (!daily || !rules) return loading();
    const own = this.#own?.value?.rounds[0];
    const back = html`<a class="button" href="#today">${t("backToToday")}</a>`;
    const head = own
      ? outcomeCard(dayName(this.day), { ...own, par: daily.par }, back)
      : html`
        <section class="card stack outcome">
          <div><p class="eyebrow">${t("parOf", { par: daily.par })}</p>${heading(dayName(this.day))}</div>
          ${back}
        </section>`;
    return html`
      <div class="card-columns">
        ${head}
        <section class="card stack">
          <h2>${t(own ? "review" : "solution")}</h2>
          ${own ? reviewOf(rules, own) : solution(daily, rules)}
        </section>
        <div class="stack">${leaderboard(daily)}${otherDays}</div>
      </div>`;
  }
}

/**
 * @param {Daily} daily
 * @param {Rules} rules
 */
function solution({ puzzle }, rules) {
  if (!puzzle) return reviewOf(rules, {});
  return html`
    <div class="solution stack">
      ${captionedBoard(t("goal"), puzzle.goal)}
      <line-replay .rules=${rules} .start=${puzzle.start} .line=${puzzle.solution} .label=${t("shortestLine")}></line-replay>
    </div>`;
}
