import { formatNumber } from "../core/i18n.js";
import { cssVars, html } from "../core/lit.js";
import { load, save } from "../core/storage.js";
import { t } from "../messages/practice.js";
import { figureList } from "../play/outcome.js";

const FULL_MARKS = 1000;

/** @typedef {{played: number, solved: number, perfect: number, points: number}} Tally */
/** @typedef {{byPar: Record<number, Tally>, latest: Record<string, string>}} Statistics */

/** @type {Tally} */
const NO_ROUNDS = { played: 0, solved: 0, perfect: 0, points: 0 };

/** @returns {Statistics} */
const stored = () => load("practiceStatistics", { byPar: {}, latest: {} });

/**
 * @param {Tally} a
 * @param {Tally} b
 */
function sum(a, b) {
  return {
    played: a.played + b.played,
    solved: a.solved + b.solved,
    perfect: a.perfect + b.perfect,
    points: a.points + b.points,
  };
}

/**
 * Counts a round once, however often its review is opened.
 * @param {string} level
 * @param {string} id
 * @param {number} par
 * @param {number} points
 */
export function recordRound(level, id, par, points) {
  const { byPar, latest } = stored();
  if (latest[level] === id) return;
  const round = { played: 1, solved: Number(points > 0), perfect: Number(points === FULL_MARKS), points };
  byPar[par] = sum(byPar[par] ?? NO_ROUNDS, round);
  save("practiceStatistics", { byPar, latest: { ...latest, [level]: id } });
}

/** @param {Tally} tally */
const efficiency = ({ points, played }) => points / played / FULL_MARKS;

/** @param {number} share */
const percent = (share) => formatNumber(share, { style: "percent" });

export function statisticsCard() {
  const tallies = Object.entries(stored().byPar);
  const total = tallies.map(([, tally]) => tally).reduce(sum, NO_ROUNDS);
  const figures = () => html`
    ${figureList([
      [t("played"), total.played],
      [t("solved"), total.solved],
      [t("atPar"), total.perfect],
    ])}
    <h3 class="label">${t("efficiencyByPar")}</h3>
    <ol class="plain-list efficiency">${tallies.map(([par, tally]) => bar(par, tally))}</ol>
    <p class="help">${t("efficiencyHelp")}</p>`;
  return html`
    <section class="card stack" data-statistics>
      <h2>${t("statistics")}</h2>
      ${total.played ? figures() : html`<p class="empty">${t("noStatistics")}</p>`}
    </section>`;
}

/**
 * @param {string} par
 * @param {Tally} tally
 */
function bar(par, tally) {
  return html`
    <li>
      <span>${t("parOf", { par })}</span>
      <span class="efficiency-bar" ${cssVars({ "--share": efficiency(tally) })}></span>
      <b>${percent(efficiency(tally))}</b>
      <span class="muted">${t("puzzleCount", { count: tally.played })}</span>
    </li>`;
}
