import { connectionBanner } from "../core/connection-status.js";
import { roomClock } from "../core/countdown.js";
import { setLanguage } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { setTitle } from "../core/shell.js";
import { mount } from "../core/view.js";
import { t } from "../messages/screen.js";
import { shownDuringReveal } from "../standings/final-standings.js";
import { joinPanel } from "../standings/join-panel.js";
import { teamStandings } from "../standings/teams.js";
import { frozenBadge, headline, leaderboard, noScene, sharedBoards } from "./parts.js";
import { watchSeries } from "./watched-room.js";
import "../standings/leaderboard.js";

// A frame or a stream has no switches to press, so its address makes the choices.
const options = new URLSearchParams(location.search);
const [theme, language] = [options.get("theme"), options.get("lang")];
if (theme) document.documentElement.dataset.theme = theme;
if (language === "en" || language === "zh") setLanguage(language);

const watched = watchSeries(mount(view));

function view() {
  const scene = watched()?.scene;
  setTitle(scene?.state.settings.title || t("standings"));
  if (!scene) return noScene(watched());
  const { state, standings, server } = scene;
  const { code, locked, phase, paused } = state;
  const joinable = options.get("code") === "shown" && phase !== "finished";
  const revealed = shownDuringReveal(standings);
  return html`
    <main class="embed">
      <div class="embed-head">
        <h1 aria-live="polite">${headline(state)}</h1>
        ${frozenBadge(state)}
        ${paused ? html`<span class="badge warn">${t("paused")}</span>` : nothing}
        <span>${roomClock(scene)}</span>
      </div>
      ${joinable ? joinPanel({ code, server, locked, compact: true }) : nothing}
      ${sharedBoards(state)}
      ${phase === "lobby" || revealed ? nothing : teamStandings(standings.teams, 4)}
      ${revealed ? html`<live-leaderboard .standings=${revealed} .detail=${"points"} .presence=${false}></live-leaderboard>` : leaderboard(scene)}
      ${connectionBanner(scene.connection)}
    </main>`;
}
