import { Socket } from "./socket.js";

/** @typedef {{type: string, body: any}} Message */
/** @typedef {(bytes: Buffer, start: number, end: number, socket: Socket) => Message | undefined} Decoder */

const PATIENCE_MS = 60_000;
const LARGE = 1000;

/** @type {{bytes: Buffer, message: Message | undefined}} */
let lastLarge = { bytes: Buffer.alloc(0), message: undefined };

/** A broadcast is parsed once, however many sockets it reaches. @type {(decode: Decoder) => Decoder} */
const sharingBroadcasts = (decode) => (bytes, start, end, socket) => {
  if (end - start < LARGE) return decode(bytes, start, end, socket);
  if (lastLarge.bytes.compare(bytes, start, end) !== 0) {
    lastLarge = {
      bytes: Buffer.from(bytes.subarray(start, end)),
      message: decode(bytes, start, end, socket),
    };
  }
  return lastLarge.message;
};

/** A player, host or spectator of any of the servers. An error from the server ends the benchmark. */
export class Client {
  /** The latest state. @type {any} */
  state;
  /** @type {Record<string, ((body: any) => void) | undefined>} */
  on = { ack: undefined, state: undefined, standings: undefined };

  /** @param {number} port @param {string} path @param {Decoder} decoder @param {Buffer} [greeting] */
  constructor(port, path, decoder, greeting) {
    const decode = sharingBroadcasts(decoder);
    /** @type {Socket} */
    this.socket = new Socket(port, path, {
      open: () => greeting && this.socket.send(greeting),
      message: (bytes, start, end) => {
        const message = decode(bytes, start, end, this.socket);
        if (message?.type === "error") throw new Error(`Refused: ${JSON.stringify(message.body)}`);
        if (message?.type === "state") this.state = message.body;
        if (message) this.on[message.type]?.(message.body);
      },
    });
  }

  /** @param {string} type @param {(body: any) => boolean} [test] @returns {Promise<any>} */
  next(type, test = () => true) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`No ${type} came.`)), PATIENCE_MS);
      this.on[type] = (body) => {
        if (!test(body)) return;
        clearTimeout(timer);
        this.on[type] = undefined;
        resolve(body);
      };
    });
  }

  /** @param {string} phase */
  reach(phase) {
    return this.next("state", (state) => state.phase === phase);
  }

  async welcomed() {
    await this.next("state");
    return this;
  }
}
