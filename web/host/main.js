/** @import { LiveRoom } from "./room.js" */
import { connectionBanner, connectionPill, troubleMessage } from "../core/connection-status.js";
import { joinAddress, withoutScheme } from "../core/join-address.js";
import { html } from "../core/lit.js";
import { codeFromPath, formatCode } from "../core/room-code.js";
import { pageHeader, setTitle } from "../core/shell.js";
import { takeFragmentToken } from "../core/tokens.js";
import { mount } from "../core/view.js";
import { hostToken, noAccess, roomName } from "../teacher/access.js";
import { controlBar } from "./controls.js";
import { Room } from "./room.js";
import { sheetView } from "./sheet.js";
import { stage } from "./stage.js";
import { statusLine } from "./status.js";
import { waitingList } from "./waiting-list.js";

const code = codeFromPath();
const token = takeFragmentToken() ?? (code && hostToken(code));
const redraw = mount(view);
const room = code && token ? new Room(code, token, redraw) : undefined;

window.addEventListener("hashchange", () => location.reload());

// The first click of a double click often puts another button under the second.
document.addEventListener(
  "click",
  (event) => {
    const pressed =
      event.target instanceof Element && event.target.closest("button:not(move-pad *, .square, .pager *)");
    if (!pressed || event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

function view() {
  if (!room || room.connection.status === "unknown" || (room.state && room.state.role !== "host"))
    return html`${pageHeader()}<main class="page">${noAccess()}</main>`;
  if (room.state && room.standings) return liveView(/** @type {LiveRoom} */ (room));
  return html`${pageHeader()}<main class="page">${troubleMessage(room.connection)}</main>`;
}

/** @param {LiveRoom} room */
function liveView(room) {
  const { title } = room.state.settings;
  setTitle(roomName({ code: room.code, title }));
  const about = html`
    <span class="truncate muted">${title}</span>
    <span class="header-address">${withoutScheme(joinAddress(room.server))}</span>
    <strong class="number header-code">${formatCode(room.code)}</strong>
    ${connectionPill(room.connection.status)}`;
  return html`
    ${pageHeader(about)}
    <main class="host" data-phase=${room.state.phase}>
      ${connectionBanner(room.connection)} ${statusLine(room)} ${waitingList(room)} ${stage(room)} ${controlBar(room)}
      ${sheetView(room)}
    </main>`;
}
