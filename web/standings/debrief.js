/** @import { Debrief, Move, Puzzle, Rules } from "../core/protocol.js" */
import { captionedBoard } from "../board/captioned-board.js";
import { movesOf } from "../board/moves.js";
import { formatNumber } from "../core/i18n.js";
import { cssVars, html, keyed, nothing } from "../core/lit.js";
import { t } from "../messages/standings.js";
import "./line-race.js";

const NAME_LINES = 6;
const LETTERS_A_LINE = 30;
const BARS = 7;

/**
 * How the class did in one ended round. A `state` in review fits, and so does a round of
 * `GET /api/rooms/{code}/debrief` with `rules` added.
 * @param {{rules: Rules, puzzle?: Puzzle, debrief?: Debrief, voided?: boolean, frozen?: boolean}} round
 */
export function classDebrief({ rules, puzzle, debrief, voided, frozen }) {
  if (!puzzle) return nothing;
  const { start, goal, solution: line, par } = puzzle;
  const lanes = [
    ...(start && goal && line ? [{ start, goal, line, moves: par }] : []),
    ...(debrief?.best ?? []),
  ];
  return html`
    <div class="debrief">
      ${voided ? html`<p class="notice warn">${t("voided")}</p>` : nothing}
      ${lanes.length ? keyed(lanes[0].start + lanes[0].goal, html`<line-race .rules=${rules} .lanes=${lanes}></line-race>`) : nothing}
      ${debrief ? findings(debrief, par) : frozen ? html`<p class="notice accent">${t("debriefFrozen")}</p>` : nothing}
    </div>`;
}

/**
 * @param {Debrief} debrief
 * @param {number} par
 */
function findings(debrief, par) {
  if (debrief.played === 0) return html`<p class="empty">${t("nobodyPlayed")}</p>`;
  return html`
    <div class="findings">
      ${finding("reachedPar", atPar(debrief))}
      ${finding("spread", spreadChart(debrief, par))}
      ${debrief.commonSlip ? finding("commonSlip", slip(debrief.commonSlip)) : nothing}
    </div>`;
}

/**
 * @param {"reachedPar" | "spread" | "commonSlip"} title
 * @param {unknown} content
 */
function finding(title, content) {
  return html`<div class="finding" data-finding=${title}><h2>${t(title)}</h2>${content}</div>`;
}

/** @param {Debrief} debrief */
function atPar({ atPar: names, atParCount, played }) {
  let lines = 0;
  const shown = names.filter((name) => {
    // Short names share a line. A Chinese character is as wide as two letters.
    const letters = name.replace(/\p{Script=Han}/gu, "..").length + 4;
    lines += 1 / Math.max(1, Math.floor(LETTERS_A_LINE / letters));
    return lines <= NAME_LINES;
  });
  const more = atParCount - shown.length;
  return html`
    <p class="finding-figure"><b>${formatNumber(atParCount)}</b> ${t("outOf", { total: played })}</p>
    ${atParCount === 0 ? html`<p class="muted">${t("nobodyAtPar")}</p>` : nothing}
    <ul class="name-cloud plain-list">
      ${shown.map((name) => html`<li class="truncate" title=${name}><bdi>${name}</bdi></li>`)}
      ${more > 0 ? html`<li class="more">${t("andMore", { count: more })}</li>` : nothing}
    </ul>`;
}

/**
 * One bar for each move count from par on, the last for all higher ones, and one for the unsolved.
 * @param {Debrief} debrief
 * @param {number} par
 */
function spreadChart({ spread, played, solved }, par) {
  const most = Math.max(par, ...spread.map(({ moves }) => moves));
  const last = Math.min(most, par + BARS - 1);
  const bars = Array.from({ length: last - par + 1 }, (_, index) => {
    const moves = par + index;
    const label = moves === last && most > last ? t("orMore", { moves }) : String(moves);
    const players = spread
      .filter((entry) => Math.min(entry.moves, last) === moves)
      .reduce((sum, entry) => sum + entry.players, 0);
    return { label, spoken: t("moveCount", { count: label }), players, kind: index ? "solved" : "par" };
  });
  bars.push({ label: "✕", spoken: t("unsolved"), players: played - solved, kind: "unsolved" });
  const tallest = Math.max(...bars.map(({ players }) => players));
  return html`
    <div class="spread-chart">
      ${bars.map(({ label, spoken, players, kind }) => {
        const text = t("labelled", { label: spoken, text: t("playerCount", { count: players }) });
        return html`
          <div data-kind=${kind} role="img" aria-label=${text} title=${text} ${cssVars({ "--share": players / tallest })}>
            <span class="spread-bar"><b>${players || ""}</b><i></i></span><span>${kind === "par" ? "★" : ""}${label}</span>
          </div>`;
      })}
    </div>`;
}

/** @param {NonNullable<Debrief["commonSlip"]>} commonSlip */
function slip({ players, board, goal, played, better }) {
  /** @type {(caption: string, move: Move, grade: string) => unknown} */
  const verdict = (caption, move, grade) => html`
    <p class="slip-move"><span>${caption}</span><b class="move-chip ${grade}">${move}</b><span>${t(`move${move}`)}</span></p>`;
  return html`
    <div class="slip-boards">${captionedBoard(t("slipBoard"), board)}${captionedBoard(t("goal"), goal)}</div>
    ${verdict(t("slipPlayed", { count: players }), played, "slip")}
    ${better ? verdict(t("slipBetter"), movesOf(better)[0], "best") : nothing}`;
}
