/** @import { ServerMessage } from "./protocol.js" */

const CONNECT_TIMEOUT_MS = 6000;
const QUIET_MS = 5000;
const PONG_TIMEOUT_MS = 4000;

/** @typedef {{code?: number, reason?: string, heard: boolean}} Loss `heard`: the server said something first */

/** One attempt at a WebSocket, which gives itself up when it falls silent. Once closed it reports nothing. */
export class WatchedSocket {
  #socket;
  #onLost;
  #timer = 0;
  #heard = false;
  #probing = false;
  /** @type {(() => void)[]} one for each ping not yet answered, oldest first */
  #awaitingPong = [];

  /**
   * @param {string} url
   * @param {string | undefined} token
   * @param {(message: Exclude<ServerMessage, {type: "pong"}>) => void} onMessage
   * @param {(loss: Loss) => void} onLost
   */
  constructor(url, token, onMessage, onLost) {
    this.#onLost = onLost;
    this.#socket = new WebSocket(url);
    this.#socket.onopen = () => this.send({ type: "hello", token });
    this.#socket.onclose = (close) => this.#lose(close);
    this.#socket.onmessage = ({ data }) => {
      this.#heard = true;
      this.#probing = false;
      this.#after(QUIET_MS, () => this.probe());
      /** @type {ServerMessage} */
      const message = JSON.parse(data);
      if (message.type === "pong") this.#awaitingPong.shift()?.();
      else onMessage(message);
    };
    this.#after(CONNECT_TIMEOUT_MS, () => this.#lose());
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** @param {() => void} onPong */
  ping(onPong) {
    if (this.send({ type: "ping" })) this.#awaitingPong.push(onPong);
  }

  /** Asks for a sign of life: after a screen lock, a dead socket can stay "open" with no close event. */
  probe() {
    if (!this.#heard || this.#probing) return;
    this.#probing = true;
    this.ping(() => {});
    this.#after(PONG_TIMEOUT_MS, () => this.#lose());
  }

  close() {
    clearTimeout(this.#timer);
    this.#socket.onopen = null;
    this.#socket.onclose = null;
    this.#socket.onmessage = null;
    this.#socket.close();
  }

  /** @param {{code?: number, reason?: string}} close */
  #lose({ code, reason } = {}) {
    this.close();
    this.#onLost({ code, reason, heard: this.#heard });
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
