/** @import { ServerInfo } from "../core/answers.js" */
import { serverInfo } from "../core/api.js";
import { complain } from "../core/feedback.js";
import { icon } from "../core/icons.js";
import { cssVars, html, nothing } from "../core/lit.js";
import { pageHeader, setTitle } from "../core/shell.js";
import { mount } from "../core/view.js";
import { t } from "../messages/home.js";
import { openRace } from "./open-race.js";
import { openSeats, seatList } from "./open-seats.js";
import "../board/board-sandbox.js";
import "./code-form.js";

/** @type {ServerInfo | undefined} */
let server;
/** @type {Awaited<ReturnType<typeof openSeats>>} */
let games = [];
let isOpeningRace = false;

const redraw = mount(() => {
  setTitle();
  const isReserved = server?.hostingReserved && !server.teacher;
  return html`
    ${pageHeader()}
    <main class="page home stack">
      <div class="hero">
        <div class="stack">
          <h1 class="display">${t("headline")}</h1>
          <p class="lead">${t("pitch")}</p>
          ${seatList(games)}
          <code-form></code-form>
        </div>
        <board-sandbox .rules=${server?.rules}></board-sandbox>
      </div>
      <section class="stack tight">
        <h2 class="eyebrow">${t("alone")}</h2>
        <div class="grid">
          <a class="card way" href="/learn">${way("learn", "hint", 2)}</a>
          <a class="card way" href="/practice">${way("practice", "reset", 4)}</a>
          <a class="card way" href="/daily">${way("daily", "sun", 1)}</a>
        </div>
      </section>
      <section class="stack tight">
        <h2 class="eyebrow">${t("together")}</h2>
        ${isReserved ? html`<p class="notice" data-reserved>${icon("lock")} ${t("reserved")}</p>` : nothing}
        <div class="grid">
          <button type="button" class="card way" ?hidden=${isReserved} @click=${race}>${way("race", "flag", 7)}</button>
          <a class="card way" href="/host" ?hidden=${isReserved}>${way("host", "screen", 5)}</a>
          <a class="card way" href="/explore" ?hidden=${!server?.explorerOpen && !server?.teacher}>
            ${way("explore", "arrow", 3)}
          </a>
        </div>
      </section>
    </main>`;
});

/**
 * @param {"learn" | "practice" | "daily" | "race" | "host" | "explore"} name
 * @param {Parameters<typeof icon>[0]} picture
 * @param {number} tile lends its colour
 */
function way(name, picture, tile) {
  return html`
    <span class="way-icon" ${cssVars({ "--face": `var(--tile-${tile})` })}>${icon(picture)}</span>
    <span><b>${t(name)}</b> <span class="muted small">${t(`${name}Help`)}</span></span>`;
}

async function race() {
  if (isOpeningRace) return;
  isOpeningRace = true;
  try {
    location.assign(`/join/${await openRace()}`);
  } catch (error) {
    isOpeningRace = false;
    complain(error);
  }
}

// Also when Back restores the page from memory, with a game joined since.
window.addEventListener("pageshow", async () => {
  isOpeningRace = false;
  try {
    [server, games] = await Promise.all([serverInfo(), openSeats()]);
  } catch (error) {
    complain(error);
  }
  redraw();
});
