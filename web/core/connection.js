/** @import { Ack, ClientMessage, Refusal, Standings, State } from "./protocol.js" */
/** @import { Loss } from "./socket.js" */
import { api } from "./api.js";
import { WatchedSocket } from "./socket.js";

/**
 * The connection keeps trying in every status but the last four.
 * @typedef {"connecting" | "online" | "reconnecting" | "offline" | "blocked" | "busy"
 *   | "unknown" | "replaced" | "removed" | "closed"} Status
 */

/**
 * @typedef {object} Options
 * @property {string} code
 * @property {string} [token] none for a spectator
 * @property {(message: State | Standings | Ack | Refusal, afterHello: boolean) => void} onMessage
 *   `afterHello`: the first state on a new socket
 * @property {(status: Status) => void} onStatus
 */

/** @type {Record<number, Status | undefined>} */
const FINAL_STATUS = { 4000: "unknown", 4001: "replaced", 4002: "removed" };
const TRY_AGAIN_LATER = 1013;
const RETRY_MS = { first: 500, longest: 5000, longestWhenBusy: 20_000 };

/** Grows while the device sleeps, on systems where performance.now() stands still meanwhile. */
const clockGap = () => Date.now() - performance.now();

/** A page's line to its room. It connects at once, and again after any loss that is not final. */
export class Connection {
  /** @type {Status} */
  status = "connecting";
  /** While busy: the reason that the server gave, if any. */
  reason = "";
  #options;
  /** @type {WatchedSocket | undefined} */
  #socket;
  #retryTimer = 0;
  #failures = 0;
  #failuresWhileHealthy = 0;
  #gapAtLastState = 0;
  #listening = new AbortController();

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    this.reconnect();
  }

  /**
   * Nothing is queued here: what to send again after `hello` is the caller's decision.
   * @param {ClientMessage} message
   * @returns {boolean} false if not online
   */
  send(message) {
    return this.status === "online" && this.#socket?.send(message) === true;
  }

  /**
   * Calls back once everything sent so far is answered; never, if the socket is lost first.
   * @param {() => void} callback
   */
  whenAnswered(callback) {
    this.#socket?.ping(callback);
  }

  /** Starts afresh now, even from a final status: this is how a replaced tab takes its seat back. */
  reconnect() {
    this.#stop();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    document.addEventListener("visibilitychange", this.#onWake, { signal });
    window.addEventListener("pageshow", this.#onWake, { signal });
    window.addEventListener("online", this.#onWake, { signal });
    this.#setStatus("connecting");
    this.#open();
  }

  /** Ends it for good, with no further callback. */
  close() {
    this.#stop();
    this.status = "closed";
  }

  #stop() {
    this.#listening.abort();
    this.#drop();
  }

  #drop() {
    clearTimeout(this.#retryTimer);
    this.#socket?.close();
    this.#socket = undefined;
  }

  #open() {
    this.#drop();
    const { code, token, onMessage } = this.#options;
    this.#socket = new WatchedSocket(
      `${location.origin.replace(/^http/, "ws")}/ws/rooms/${code}`,
      token,
      (message) => (message.type === "state" ? this.#onState(message) : onMessage(message, false)),
      (loss) => this.#onLost(loss),
    );
  }

  /** @param {State} state */
  #onState(state) {
    const afterHello = this.status !== "online";
    this.#failures = 0;
    this.#failuresWhileHealthy = 0;
    this.#gapAtLastState = clockGap();
    // The state goes first, so that a page has resent its actions before it hears that it is online.
    this.status = "online";
    this.#options.onMessage(state, afterHello);
    if (afterHello && this.status === "online") this.#options.onStatus("online");
  }

  /** @param {Loss} loss */
  #onLost({ code = 0, reason, heard }) {
    this.#socket = undefined;
    const final = FINAL_STATUS[code];
    if (final) {
      this.#stop();
      this.#setStatus(final);
      return;
    }
    const busy = code === TRY_AGAIN_LATER;
    const ceiling = Math.min(
      RETRY_MS.first * 2 ** this.#failures++,
      busy ? RETRY_MS.longestWhenBusy : RETRY_MS.longest,
    );
    // Jitter keeps a whole class from returning in the same instant.
    this.#retryTimer = setTimeout(() => this.#open(), ceiling * (0.5 + Math.random() / 2));
    if (busy) this.#setStatus("busy", reason);
    else if (heard) this.#setStatus("reconnecting");
    else this.#diagnose();
  }

  /** Tells a network that blocks WebSockets, where plain HTTP still works, from having no network. */
  async #diagnose() {
    const { signal } = this.#listening;
    /** @type {Status} */
    const verdict = await api("/healthz", { timeoutMs: 4000 }).then(
      () => "blocked",
      (error) => (error.status === 503 ? "busy" : "offline"),
    );
    if (signal.aborted || this.status === "online") return;
    this.#failuresWhileHealthy = verdict === "blocked" ? this.#failuresWhileHealthy + 1 : 0;
    // Once is no proof: the server may have come back between the socket and the request.
    if (this.#failuresWhileHealthy !== 1) this.#setStatus(verdict);
  }

  #onWake = () => {
    if (document.hidden) return;
    if (!this.#socket) this.#open();
    // A countdown that stood still is wrong even if the socket lived, and only a new hello corrects it.
    else if (this.status === "online" && clockGap() - this.#gapAtLastState > 1000) this.reconnect();
    else this.#socket.probe();
  };

  /** @param {Status} status */
  #setStatus(status, reason = "") {
    if (status === this.status && reason === this.reason) return;
    this.status = status;
    this.reason = reason;
    this.#options.onStatus(status);
  }
}
