/** @import { RoomInfo } from "../core/answers.js" */
/** @import { HeldSeat } from "../core/storage.js" */
/** @import { Race } from "./race.js" */
import { ApiError } from "../core/api.js";
import { html, nothing } from "../core/lit.js";
import { failure, loading } from "../core/message.js";
import { codeFromPath } from "../core/room-code.js";
import { setTitle } from "../core/shell.js";
import { hostedRooms, seats } from "../core/storage.js";
import { takeFragmentToken } from "../core/tokens.js";
import { mount } from "../core/view.js";
import { button } from "../core/widgets.js";
import { t } from "../messages/join.js";
import { frame, obstacle } from "../play/frame.js";
import { Session } from "../play/session.js";
import { carrySeat, earlierSeat, forgetInSeries, forgetSeat, latestRoom, takeSeat } from "./door.js";
import { identity } from "./identity.js";
import { noSuchRoom, stage } from "./stages.js";
import "./join-form.js";

/** @type {() => unknown} what shows until there is a session */
let doorway = loading;
/** @type {Session | undefined} */
let session;
/** @type {HeldSeat | undefined} the session's: another tab may store another pupil's under the same code */
let ownSeat;
/** @type {Race | undefined} */
let race;
let isLeaving = false;

const redraw = mount(() => {
  setTitle(session?.state?.settings.title ?? t("joinTitle"));
  if (!session) return frame(doorway());
  const { state } = session;
  const content =
    obstacle(session, button(t("joinAgain"), enter, { look: "primary" })) ??
    (state && stage(session, state, race, toNextGame));
  return frame(content, session, state && identity(state, leave));
});

/** @param {() => unknown} view */
function showDoorway(view) {
  session?.close();
  race?.close();
  session = race = undefined;
  isLeaving = false;
  doorway = view;
  redraw();
}

/** @param {string} [pass] from a personal link */
async function enter(pass) {
  const code = codeFromPath();
  if (!code) return showDoorway(noSuchRoom);
  const known = !pass && seats.get(code);
  if (known) return sit(known);
  showDoorway(loading);
  try {
    const room = await latestRoom(code);
    const seat = pass ? await usePass(room, pass) : seats.get(room.code);
    if (seat) sit(seat);
    else if (!pass) {
      // Only offered: in another lesson, someone else may be at this computer.
      const earlier = await earlierSeat(room);
      showDoorway(() => joinForm(room, earlier));
    }
  } catch (error) {
    const isUnknown = error instanceof ApiError && error.code === "not_found";
    showDoorway(isUnknown ? noSuchRoom : () => failure(error, () => enter(pass)));
  }
}

/**
 * @param {RoomInfo} room
 * @param {string} pass
 */
function usePass(room, pass) {
  return takeSeat(room.code, { pass }).catch((error) => {
    const isOver = error.reason === "game_over";
    if (!isOver && error.code !== "forbidden") throw error;
    // A link that works once is refused the second time, even in the browser that holds its seat.
    showDoorway(() => joinForm(room, seats.get(room.code), isOver ? undefined : error));
  });
}

/**
 * @param {RoomInfo} room
 * @param {HeldSeat | undefined} held
 * @param {unknown} [error]
 */
function joinForm(room, held, error) {
  return html`
    <div class="stack message">
      ${held ? button(t("continueAs", { name: held.name ?? "" }), () => goOn(room.code, held), { look: "primary large" }) : nothing}
      <join-form .room=${room} .error=${error} @seated=${(/** @type {CustomEvent} */ event) => sit(event.detail)}></join-form>
    </div>`;
}

/**
 * @param {string} code
 * @param {HeldSeat} seat
 */
function goOn(code, seat) {
  seats.set(code, seat);
  sit({ ...seat, code });
}

/** @param {HeldSeat & {code: string}} seat */
async function sit(seat) {
  const { code, token } = seat;
  showDoorway(loading);
  ownSeat = seat;
  history.replaceState(null, "", `/join/${code}`);
  const opened = new Session({ code, token }, onChange);
  session = opened;
  const hosted = hostedRooms.get(code);
  if (!hosted?.race) return;
  const { Race } = await import("./race.js");
  if (session === opened) race = new Race(hosted, redraw);
}

function toNextGame() {
  if (session?.nextGame && ownSeat) goOn(session.nextGame, ownSeat);
}

function onChange() {
  if (!session || !ownSeat) return;
  const { code, nextGame: next } = session;
  // Homework waits for a click, since its reviews may have opened only now.
  if (next && session.state?.settings.pace !== "self") {
    const hosted = hostedRooms.get(code);
    if (hosted?.race) hostedRooms.set(next, hosted);
    carrySeat(code, next);
    sit({ ...ownSeat, code: next });
  } else if (session.isLost) {
    forgetSeat(session);
    if (isLeaving) {
      forgetInSeries(ownSeat);
      enter();
    }
  }
  redraw();
}

function leave() {
  isLeaving = session?.request({ type: "leave" }) ?? false;
}

function takePass() {
  return new URLSearchParams(takeFragmentToken()).get("pass") ?? undefined;
}

// A personal link opened in a tab that already shows its room changes only the fragment.
window.addEventListener("hashchange", () => enter(takePass()));
enter(takePass());
