/** @import { DebriefRound, Season, Seat, ServerInfo } from "../core/answers.js" */
/** @import { HostCommand, Standings, State } from "../core/protocol.js" */
/** @import { Sheet } from "./sheet.js" */
import { api, serverInfo } from "../core/api.js";
import { RoomMirror } from "../core/room-mirror.js";
import { hostedRooms, teacherKey } from "../core/storage.js";
import { followSeries } from "../teacher/series.js";
import { LiveResource } from "./live-resource.js";

/** @typedef {Room & {state: State, standings: Standings}} LiveRoom a room that has said hello */

/** What the host's page knows of its room, and its way of telling the room what to do. */
export class Room extends RoomMirror {
  /** @type {ServerInfo | undefined} */
  server;
  /** @type {Sheet | undefined} */
  sheet;
  /** @type {LiveResource<{seats: Seat[]}>} */
  seats;
  /** @type {LiveResource<{rounds: DebriefRound[]}>} */
  debriefs;
  /** @type {LiveResource<Season>} */
  season;
  /** The view shown in this phase. */
  tab = "";
  /** Whether the host has asked for the real names behind nicknames. */
  realNames = false;
  /** Aborted when the phase or the round changes. */
  stage = new AbortController();

  /**
   * @param {string} code
   * @param {string} token
   * @param {() => void} redraw
   */
  constructor(code, token, redraw) {
    super({ code, token }, redraw);
    this.token = token;
    this.seats = new LiveResource(`/api/rooms/${code}/seats`, token, redraw);
    this.debriefs = new LiveResource(`/api/rooms/${code}/debrief`, token, redraw);
    this.season = new LiveResource(`/api/rooms/${code}/season`, token, redraw);
  }

  /**
   * @template T
   * @param {string} route after the room's own path
   * @param {unknown} [body]
   * @returns {Promise<T>}
   */
  call(route, body) {
    return api(`/api/rooms/${this.code}/${route}`, { token: this.token, body });
  }

  /**
   * @param {HostCommand} command
   * @param {() => void} [then] once the server has carried it out or refused it
   */
  send(command, then) {
    if (!this.request(command)) return;
    this.connection.whenAnswered(() => {
      this.seats.expire({ now: true });
      then?.();
    });
  }

  /** @param {Sheet | undefined} sheet none closes the open one */
  show(sheet) {
    this.sheet = sheet;
    if (!sheet) this.realNames = false;
    this.changed();
  }

  /** @param {Seat} seat */
  nameOf({ name, nickname = name }) {
    return this.state?.settings.nicknames && !this.realNames ? nickname : name;
  }

  /**
   * @param {State} state
   * @param {boolean} afterHello
   * @param {State} [before]
   */
  onState(state, afterHello, before) {
    if (state.role !== "host") this.close();
    else if (afterHello) this.#onHello(state);
    if (state.phase !== before?.phase || state.round !== before.round) {
      this.tab = "";
      this.stage.abort();
      this.stage = new AbortController();
    }
    // A past game that is opened for its results stays put.
    if (state.next && before && state.next !== before.next) followSeries(this.code, state.next);
    for (const resource of [this.seats, this.debriefs, this.season]) resource.expire();
  }

  onStandings() {
    this.seats.expire();
  }

  /** @param {State} state */
  async #onHello({ settings }) {
    const { code, token } = this;
    if (token !== teacherKey.get() && token !== hostedRooms.get(code)?.token)
      hostedRooms.set(code, { token, title: settings.title });
    // A laptop that has reconnected may be on another network, with another address.
    this.server = await serverInfo().catch(() => this.server);
    this.changed();
  }
}
