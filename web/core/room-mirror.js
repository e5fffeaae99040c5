/** @import { Status } from "./connection.js" */
/** @import { Clock } from "./countdown.js" */
/** @import { Ack, ClientMessage, Refusal, Standings, State } from "./protocol.js" */
import { t } from "../messages/common.js";
import { api } from "./api.js";
import { Connection } from "./connection.js";
import { clockOf } from "./countdown.js";
import { complain, toast } from "./feedback.js";

/** The latest that the server has said of a room. Player, host and spectator each add their part in the `on…` methods. */
export class RoomMirror {
  /** @type {State | undefined} */
  state;
  /** @type {Standings | undefined} */
  standings;
  /** @type {Clock | undefined} the round's, or in a review the wait for what follows */
  clock;
  /** @type {string | undefined} the code of the series' next game */
  nextGame;
  #token;

  /**
   * @param {{code: string, token?: string}} room no token for a spectator
   * @param {() => void} changed called after every message, and every change of the connection's status
   */
  constructor({ code, token }, changed) {
    this.code = code;
    this.#token = token;
    this.changed = changed;
    this.connection = new Connection({
      code,
      token,
      onMessage: (message, afterHello) => {
        this.#hear(message, afterHello);
        changed();
      },
      onStatus: (status) => {
        this.onStatus(status);
        changed();
      },
    });
  }

  /**
   * Sends something that is not worth queueing, or says why it cannot go.
   * @param {ClientMessage} message
   */
  request(message) {
    const sent = this.connection.send(message);
    if (!sent) toast(t("notSent"), "bad");
    return sent;
  }

  close() {
    this.connection.close();
  }

  /**
   * @param {State | Standings | Ack | Refusal} message
   * @param {boolean} afterHello
   */
  #hear(message, afterHello) {
    if (message.type === "state") {
      const before = this.state;
      this.state = message;
      this.clock = clockOf(message);
      if (message.next && afterHello) this.#lookFor(message.next);
      else if (message.next !== before?.next) this.nextGame = message.next;
      this.onState(message, afterHello, before);
    } else if (message.type === "standings") {
      this.standings = message;
      this.onStandings();
    } else if (message.type === "ack") this.onAck(message);
    else if (message.type === "error") this.onRefusal(message);
  }

  /** @param {string} next it may have been named long ago, and deleted since */
  async #lookFor(next) {
    /** @type {Promise<{next?: string}>} */
    const request = api(`/api/rooms/${this.code}`, { token: this.#token });
    const room = await request.catch(() => ({ next }));
    if (this.state?.next !== next || this.connection.status === "closed") return;
    this.nextGame = room.next;
    this.changed();
  }

  /**
   * @param {State} _state
   * @param {boolean} _afterHello
   * @param {State} [_before]
   */
  onState(_state, _afterHello, _before) {}

  onStandings() {}

  /** @param {Ack} _ack */
  onAck(_ack) {}

  /** @param {Refusal} refusal */
  onRefusal(refusal) {
    complain(refusal);
  }

  /** @param {Status} _status */
  onStatus(_status) {}
}
