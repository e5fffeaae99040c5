/** @import { ResultRound, ResultRow, Results } from "../core/answers.js" */
import { formatDateTime, formatNumber } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { setTitle } from "../core/shell.js";
import { t } from "../messages/print.js";
import { teamName } from "../standings/team-look.js";
import { roomName } from "../teacher/access.js";
import { resultDownloads } from "../teacher/downloads.js";
import { marksTables } from "./marks.js";
import { code, fetchOfRoom, printable, printBar } from "./printable.js";
import "../board/magic-board.js";

printable(() => fetchOfRoom("/results"), view);

/** @param {Results} results */
function view(results) {
  setTitle(t("labelled", { label: t("report"), text: roomName(results) }));
  const present = results.players.filter(({ absent }) => !absent);
  const mean = present.reduce((sum, { points }) => sum + points, 0) / (present.length || 1);
  /** @param {string} label @param {number} value */
  const figure = (label, value) =>
    html`<div><dt class="help">${label}</dt><dd class="stat">${formatNumber(Math.round(value))}</dd></div>`;
  return html`
    ${printBar(resultDownloads(code))}
    <div class="row spread">
      <div class="report-title">
        <p class="eyebrow">${t("appName")} · ${t("report")}</p>
        <h1>${roomName(results)}</h1>
        <p class="muted">${formatDateTime(results.createdAt)}${results.title ? ` · ${roomName({ code })}` : nothing}</p>
      </div>
      <dl class="row loose">
        ${figure(t("present"), present.length)} ${figure(t("absent"), results.players.length - present.length)}
        ${figure(t("meanPoints"), mean)}
      </dl>
    </div>
    ${results.phase === "finished" ? nothing : html`<p class="notice warn">${t("unfinished")}</p>`}
    ${results.players.length === 0 ? html`<p class="empty">${t("nobody")}</p>` : marksTables(results)}
    ${teamsTable(results)} ${roundSummaries(results.rounds, present)}`;
}

/** @param {Results} results */
function teamsTable({ teams = [] }) {
  if (teams.length === 0) return nothing;
  return html`
    <section class="stack tight keep-together">
      <h2>${t("teams")}</h2>
      <table class="table marks">
        <thead><tr>
          <th>${t("rank")}</th><th>${t("team")}</th>
          <th class="number">${t("members")}</th><th class="number">${t("meanPoints")}</th>
        </tr></thead>
        <tbody>
          ${teams.map(
            ({ rank, name, players, points }) => html`
              <tr>
                <td>${rank}</td><th scope="row">${teamName(name)}</th>
                <td class="number">${players}</td><td class="number">${formatNumber(points)}</td>
              </tr>`,
          )}
        </tbody>
      </table>
    </section>`;
}

/**
 * @param {Results["rounds"]} rounds
 * @param {ResultRow[]} players
 */
function roundSummaries(rounds, players) {
  const summaries = rounds.flatMap((plan) => {
    const played = players.flatMap((player) => player.rounds.filter(({ round }) => round === plan.round));
    return played.length === 0 ? [] : [roundSummary(plan, played)];
  });
  if (summaries.length === 0) return nothing;
  return html`
    <section class="stack tight">
      <h2>${t("byRound")}</h2>
      <ul class="plain-list round-summaries">${summaries}</ul>
    </section>`;
}

/**
 * @param {Results["rounds"][number]} plan
 * @param {ResultRound[]} played
 */
function roundSummary({ round, par, voided }, played) {
  const solved = played.filter((attempt) => attempt.solved);
  const atPar = solved.filter((attempt) => attempt.moves === attempt.par);
  const [{ start, goal, solution }] = played;
  const shared = start && played.every((attempt) => attempt.start === start && attempt.goal === goal);
  const boards = html`
    <div class="round-boards">
      <magic-board .board=${start} .label=${t("startBoard")}></magic-board><span aria-hidden="true">→</span>
      <magic-board .board=${goal} .label=${t("goal")}></magic-board>
    </div>
    <p>${t("labelled", { label: t("shortest"), text: solution ?? "" })}</p>`;
  return html`
    <li class="stack tight keep-together small">
      <h3>${[t("round", { round }), par && t("parOf", { par }), voided && t("voided")].filter(Boolean).join(" · ")}</h3>
      <p>${t("roundOutcome", { solved: solved.length, played: played.length, atPar: atPar.length })}</p>
      ${shared ? boards : nothing}
    </li>`;
}
