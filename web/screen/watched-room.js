/** @import { ServerInfo } from "../core/answers.js" */
/** @import { Standings, State } from "../core/protocol.js" */
import { serverInfo } from "../core/api.js";
import { codeFromPath } from "../core/room-code.js";
import { RoomMirror } from "../core/room-mirror.js";

/** @typedef {WatchedRoom & {state: State, standings: Standings}} Scene a room with something to show */

/** A room as a spectator sees it. */
export class WatchedRoom extends RoomMirror {
  /** @type {ServerInfo | undefined} */
  server;

  /** @returns {Scene | undefined} nothing before the room has answered, or once it is gone */
  get scene() {
    const ready = this.state && this.standings && this.connection.status !== "unknown";
    return ready ? /** @type {Scene} */ (this) : undefined;
  }

  /**
   * After every hello the addresses are fetched again, because a laptop that changed network has a new one.
   * @param {State} _state
   * @param {boolean} afterHello
   */
  async onState(_state, afterHello) {
    if (!afterHello) return;
    this.server = await serverInfo().catch(() => this.server);
    this.changed();
  }

  /** Nobody stands at a projector to act on one. */
  onRefusal() {}
}

/**
 * Watches the room in the page's address, and follows its series from game to game.
 * @param {() => void} redraw
 * @returns {() => WatchedRoom | undefined} the current room; none if the address holds no code
 */
export function watchSeries(redraw) {
  const first = codeFromPath();
  let room = first ? new WatchedRoom({ code: first }, follow) : undefined;
  function follow() {
    const next = room?.nextGame;
    if (next) {
      history.replaceState(null, "", `/${location.pathname.split("/")[1]}/${next}${location.search}`);
      room?.close();
      room = new WatchedRoom({ code: next }, follow);
    }
    redraw();
  }
  return () => room;
}
