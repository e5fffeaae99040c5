/** @import { OpenedRoom, RoomInfo, ServerInfo } from "../core/answers.js" */
/** @import { Draft, Preset } from "./presets.js" */
import { adoptTeacherKey, api, errorText, serverInfo } from "../core/api.js";
import { icon } from "../core/icons.js";
import { html, nothing } from "../core/lit.js";
import { parseCode } from "../core/room-code.js";
import { pageHeader, setTitle } from "../core/shell.js";
import { hostedRooms, teacherKey } from "../core/storage.js";
import { takeFragmentToken } from "../core/tokens.js";
import { mount } from "../core/view.js";
import { button, failureNotice, waiting } from "../core/widgets.js";
import { t } from "../messages/host-setup.js";
import { hostToken } from "../teacher/access.js";
import { playAgain } from "../teacher/series.js";
import { lengthOf, presetChoices } from "./preset-choices.js";
import { PRESETS, settingsOf } from "./presets.js";
import { basicFields, deeperFields } from "./settings-fields.js";
import "./past-rooms.js";

/** The room whose class is to play again, if this is not a new class. */
const previous = parseCode(new URLSearchParams(location.search).get("again") ?? "");

/** @type {ServerInfo | undefined} */
let server;
/** @type {Preset} */
let preset = hostedRooms.all().length > 0 ? "standard" : "first";
/** @type {Draft} */
let draft = { ...PRESETS[preset](), title: (previous && hostedRooms.get(previous)?.title) ?? "" };
/** @type {unknown} */
let failure;
let wrongKey = false;
let opening = false;

// Each field edits the draft that it was drawn with, so it must be drawn again before the next event.
const redraw = mount(view, queueMicrotask);
greet();
window.addEventListener("hashchange", greet);
// Going back restores the page as it was left: in the middle of opening a room.
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

async function greet() {
  const key = new URLSearchParams(takeFragmentToken()).get("key");
  try {
    if (key) wrongKey = !(await adoptTeacherKey(key));
    if (previous && !server) draft.nicknames = await usedNicknames(previous);
    server = await serverInfo();
    failure = undefined;
  } catch (error) {
    failure = error;
  }
  redraw();
}

/** @param {string} code */
async function usedNicknames(code) {
  /** @type {RoomInfo} */
  const room = await api(`/api/rooms/${code}`, { token: hostToken(code) });
  return room.nicknames;
}

/** @param {Partial<Draft>} change */
function edit(change) {
  draft = { ...draft, ...change };
  failure = undefined;
  redraw();
}

/** @param {Preset} chosen */
function choose(chosen) {
  preset = chosen;
  edit({ ...PRESETS[chosen](), title: draft.title, nicknames: draft.nicknames });
}

/** @param {SubmitEvent} event */
async function open(event) {
  event.preventDefault();
  if (opening) return;
  opening = true;
  redraw();
  try {
    const body = settingsOf(draft);
    const key = server?.teacher ? teacherKey.get() : undefined;
    if (previous) return await playAgain(previous, body, key);
    /** @type {OpenedRoom} */
    const room = await api("/api/rooms", { body, token: key });
    hostedRooms.set(room.code, { token: room.hostToken, title: body.title });
    location.assign(`/host/${room.code}`);
  } catch (error) {
    failure = error;
    opening = false;
    redraw();
  }
}

/** A browser cannot point at a wrong field inside closed details. */
const unfoldWrongField = {
  capture: true,
  /** @param {Event & {target: Element}} event */
  handleEvent: ({ target }) => target.closest("details")?.setAttribute("open", ""),
};

function view() {
  const heading = t(previous ? "headingAgain" : "heading");
  setTitle(heading);
  return html`
    ${pageHeader(server?.teacher ? html`<span class="badge good">${icon("lock")}${t("teacher")}</span>` : undefined)}
    <main class="page stack setup">
      <h1>${heading}</h1>
      ${wrongKey ? html`<p class="notice bad" role="alert">${t("wrongKey")}</p>` : nothing}
      ${server ? setUp(server) : failure ? failureNotice(failure, greet) : waiting()}
      ${server ? html`<past-rooms .teacher=${server.teacher}></past-rooms>` : nothing}
      ${server?.teacher ? forgetKey() : nothing}
    </main>`;
}

/** @param {ServerInfo} server */
function setUp(server) {
  if (server.hostingReserved && !server.teacher && !previous)
    return html`<p class="notice warn">${t("reserved")}</p>`;
  return html`
    <form class="stack" @submit=${open} @invalid=${unfoldWrongField}>
      ${presetChoices(preset, choose)}
      <div class="card stack">
        ${basicFields(draft, edit, server)}
        <details>
          <summary>${t("moreSettings")}</summary>
          ${deeperFields(draft, edit, server)}
        </details>
      </div>
      <div class="setup-open row end">
        <p class="grow field-error" role="alert">${failure ? errorText(failure) : nothing}</p>
        <p class="muted">${lengthOf(draft)}</p>
        <button class="button primary large" aria-disabled=${opening}>${t("open")}${icon("arrow")}</button>
      </div>
    </form>`;
}

function forgetKey() {
  const forget = () => {
    teacherKey.set(undefined);
    greet();
  };
  return html`
    <p class="row muted small">
      ${t("keyKept")}${button(t("forgetKey"), forget, { look: "small" })}
    </p>`;
}
