/** @import { Scene } from "./watched-room.js" */
import { connectionBanner } from "../core/connection-status.js";
import { roomClock } from "../core/countdown.js";
import { shortcutOf } from "../core/keys.js";
import { html, nothing } from "../core/lit.js";
import { formatCode } from "../core/room-code.js";
import { pageHeader, preferenceSwitches, setTitle } from "../core/shell.js";
import { mount } from "../core/view.js";
import { t } from "../messages/screen.js";
import { frozenBadge, headline, noScene } from "./parts.js";
import { stage } from "./stages.js";
import { watchSeries } from "./watched-room.js";

const redraw = mount(view);
const watched = watchSeries(redraw);

// The choice lives in the address, so that it outlasts a reload and travels with a link.
const codeShown = () => new URLSearchParams(location.search).get("code") !== "hidden";

function toggleCode() {
  history.replaceState(null, "", location.pathname + (codeShown() ? "?code=hidden" : ""));
  redraw();
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

/** Browsers offer this on HTTPS and localhost only, and take it back whenever the tab is hidden. */
function keepDisplayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

keepDisplayAwake();
document.addEventListener("visibilitychange", keepDisplayAwake);
document.addEventListener("keydown", (event) => {
  const key = shortcutOf(event);
  if (key === "h") toggleCode();
  if (key === "f") toggleFullScreen();
});

function view() {
  const scene = watched()?.scene;
  setTitle(scene?.state.settings.title || t("bigScreen"));
  if (!scene) return html`${pageHeader()}${noScene(watched())}`;
  return html`${header(scene)}${stage(scene, codeShown())}${connectionBanner(scene.connection)}`;
}

/** @param {Scene} scene */
function header(scene) {
  const { state, clock } = scene;
  const inReview = state.phase === "review";
  const wait = html`<span class="badge">${roomClock(scene)}</span>`;
  const fullScreen = html`
    <button type="button" class="button quiet small" aria-keyshortcuts="F" @click=${toggleFullScreen}>${t("fullScreen")}</button>`;
  return html`
    <header class="screen-header">
      <img src="/static/logo.svg" alt=${t("appName")}>
      <h1 aria-live="polite">${headline(state)}</h1>
      <bdi class="screen-title truncate">${state.settings.title}</bdi>
      ${frozenBadge(state)}
      ${inReview && state.paused ? html`<span class="badge warn">${t("paused")}</span>` : nothing}
      ${inReview && clock && !state.paused ? wait : nothing}
      ${inReview && codeShown() ? html`<span class="badge number">${t("roomCode")} ${formatCode(state.code)}</span>` : nothing}
      <div class="screen-tools">
        <button type="button" class="button quiet small" aria-keyshortcuts="H" @click=${toggleCode}>
          ${t(codeShown() ? "hideCode" : "showCode")}
        </button>
        ${document.fullscreenEnabled ? fullScreen : nothing}${preferenceSwitches()}
      </div>
    </header>`;
}
