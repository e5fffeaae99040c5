/** @import { ServerInfo } from "../core/answers.js" */
/** @import { Clock } from "../core/countdown.js" */
/** @import { Standings, State } from "../core/protocol.js" */
import { api } from "../core/api.js";
import { Connection } from "../core/connection.js";
import { clockOf } from "../core/countdown.js";
import { codeFromPath } from "../core/room-code.js";

/**
 * @typedef {object} Scene all that a spectator's page draws
 * @property {State} state
 * @property {Standings} standings
 * @property {Clock | undefined} clock the round's, or in a review the wait for what follows
 * @property {Connection} connection
 * @property {ServerInfo | undefined} server
 */

/** The room in the page's address, as a spectator sees it. It follows a series from game to game. */
export class WatchedRoom {
  /** @type {Connection | undefined} none if the address holds no code */
  connection;
  /** @type {State | undefined} */
  #state;
  /** @type {Standings | undefined} */
  #standings;
  /** @type {Clock | undefined} */
  #clock;
  /** @type {ServerInfo | undefined} */
  #server;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    const code = codeFromPath();
    if (code) this.#watch(code);
  }

  get status() {
    return this.connection?.status ?? "unknown";
  }

  /** @returns {Scene | undefined} nothing before the room has answered, or once it is gone */
  get scene() {
    const { connection } = this;
    if (!connection || !this.#state || !this.#standings || this.status === "unknown") return undefined;
    return {
      state: this.#state,
      standings: this.#standings,
      clock: this.#clock,
      server: this.#server,
      connection,
    };
  }

  /** @param {string} code */
  #watch(code) {
    this.connection?.close();
    this.#state = undefined;
    this.#standings = undefined;
    this.connection = new Connection({
      code,
      onState: (state, afterHello) => this.#onState(state, afterHello),
      onStandings: (standings) => {
        this.#standings = standings;
        this.#onChange();
      },
      onStatus: this.#onChange,
    });
  }

  /**
   * @param {State} state
   * @param {boolean} afterHello
   */
  #onState(state, afterHello) {
    if (state.next) {
      history.replaceState(null, "", `/${location.pathname.split("/")[1]}/${state.next}${location.search}`);
      this.#watch(state.next);
    } else {
      this.#state = state;
      this.#clock = clockOf(state);
      if (afterHello) this.#fetchAddresses();
    }
    this.#onChange();
  }

  /** After every hello, because a laptop that changed network has a new address. */
  async #fetchAddresses() {
    /** @type {Promise<ServerInfo>} */
    const request = api("/api/server");
    this.#server = await request.catch(() => this.#server);
    this.#onChange();
  }
}
