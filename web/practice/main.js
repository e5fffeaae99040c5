/** @import { Level } from "./run.js" */
import { cssVars, html, keyed } from "../core/lit.js";
import { failure, heading, loading } from "../core/message.js";
import { setTitle } from "../core/shell.js";
import { mount } from "../core/view.js";
import { button } from "../core/widgets.js";
import { t } from "../messages/practice.js";
import { frame, obstacle } from "../play/frame.js";
import { outcomeCard, outcomeOf, reviewCard } from "../play/outcome.js";
import { liveRound } from "../play/round-view.js";
import { LEVELS, Run } from "./run.js";
import { statisticsCard } from "./statistics.js";

const LEVEL_NAMES = /** @type {Level[]} */ (Object.keys(LEVELS));

/** @type {Run | undefined} */
let run;

const redraw = mount(() => {
  setTitle(t("practice"));
  return run ? frame(playing(run), run.session, levelsLink("quiet small")) : frame(menu());
});

/** @param {string} look */
function levelsLink(look) {
  return html`<a class="button ${look}" href="#levels">${t("levels")}</a>`;
}

/** @param {Run} run */
function playing(run) {
  const { session, error, level } = run;
  if (!session) return error ? failure(error, () => run.resume()) : loading();
  const blocked = obstacle(session, levelsLink(""));
  if (blocked) return blocked;
  const title = run.isRetry
    ? t("secondTry")
    : t("puzzleTitle", { level: t(level), number: run.puzzleNumber });
  if (session.showsBoard) return liveRound(session, title);
  const outcome = outcomeOf(session);
  if (!outcome) return loading();
  const onward = html`
    <div class="row tight">
      ${button(t("nextPuzzle"), () => run.next(), { look: "primary grow" })}
      ${button(t("retry"), () => run.retry(), { symbol: "reset" })}
    </div>`;
  return keyed(
    session.queue,
    html`<div class="card-columns">${outcomeCard(title, outcome, onward)}${reviewCard(session)}${statisticsCard()}</div>`,
  );
}

function menu() {
  return html`
    <div class="practice-menu">
      <div class="stack">
        ${heading(t("practice"))}
        <p class="muted">${t("practiceHelp")} <a href="/learn">${t("learnFirst")}</a></p>
        <ul class="plain-list levels">${LEVEL_NAMES.map(levelCard)}</ul>
      </div>
      ${statisticsCard()}
    </div>`;
}

/**
 * @param {Level} level
 * @param {number} index
 */
function levelCard(level, index) {
  const range = LEVELS[level];
  const colour = `var(--tile-${[4, 5, 3, 2, 1, 7][index]})`;
  return html`
    <li><a class="card" href="#${level}" ${cssVars({ "--face": colour })}>
      <b>${t(level)}</b>
      <span class="muted small">${"minPar" in range ? t("parRange", range) : t("anyPair")}</span>
    </a></li>`;
}

/** The level is in the address, so that a reload goes on with it and Back returns to the levels. */
function follow() {
  run?.close();
  const level = LEVEL_NAMES.find((name) => location.hash === `#${name}`);
  run = level && new Run(level, redraw);
  redraw();
}

window.addEventListener("hashchange", follow);
follow();
