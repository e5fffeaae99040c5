import { connect } from "node:net";

/** A bare WebSocket client. Each server's own client costs more than the server, and would be what is measured. */

const [TEXT, BINARY, CLOSE, PING, PONG] = [1, 2, 8, 9, 10];
const MASK = [0x5a, 0xc3, 0x3c, 0xa5];
const NOTHING = Buffer.alloc(0);
const READ_BUFFER = Buffer.alloc(1 << 16);

/** @param {string | Buffer} message */
export function frame(message, opcode = typeof message === "string" ? TEXT : BINARY) {
  const payload = Buffer.from(message);
  const { length } = payload;
  const size = length < 126 ? [0x80 | length] : [0x80 | 126, length >> 8, length & 0xff];
  const masked = payload.map((byte, index) => byte ^ MASK[index % 4]);
  return Buffer.concat([Buffer.from([0x80 | opcode, ...size, ...MASK]), masked]);
}

export class Socket {
  /** Called after the messages of one read. */
  onDrained = () => {};
  #unread = NOTHING;
  #upgraded = false;
  #closing = false;
  #tcp;
  #handlers;

  /**
   * A socket that fails, or that the server closes, ends the benchmark.
   * @param {number} port
   * @param {string} path
   * @param {{open?: () => void, message: (bytes: Buffer, start: number, end: number) => void}} handlers
   */
  constructor(port, path, handlers) {
    this.#handlers = handlers;
    const callback = (/** @type {number} */ length) => this.#read(length);
    this.#tcp = connect({
      host: "127.0.0.1",
      port,
      noDelay: true,
      onread: { buffer: READ_BUFFER, callback },
    });
    this.#tcp.on("close", () => this.#lost("the connection was cut"));
    this.#tcp.write(
      `GET ${path} HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n` +
        "Sec-WebSocket-Key: TWFnaWMgQm9hcmQgbG9hZA==\r\nSec-WebSocket-Version: 13\r\n\r\n",
    );
  }

  /** @param {Buffer} frames */
  send(frames) {
    this.#tcp.write(frames);
  }

  /** With a reset, so that tens of thousands of ports are not left waiting. */
  close() {
    this.#closing = true;
    this.#tcp.resetAndDestroy();
  }

  /** @param {string} why */
  #lost(why) {
    if (!this.#closing) throw new Error(`A socket was lost: ${why}`);
  }

  /** @param {number} length */
  #read(length) {
    const fresh = this.#unread.length === 0;
    const bytes = fresh ? READ_BUFFER : Buffer.concat([this.#unread, READ_BUFFER.subarray(0, length)]);
    const end = fresh ? length : bytes.length;
    const used = this.#readFrames(bytes, this.#upgraded ? 0 : this.#readUpgrade(bytes, end), end);
    this.#unread = used === end ? NOTHING : Buffer.from(bytes.subarray(used, end));
    this.onDrained();
    return true;
  }

  /** @param {Buffer} bytes @param {number} end */
  #readUpgrade(bytes, end) {
    const text = bytes.toString("latin1", 0, end);
    const head = /^HTTP\/1.1 101.*?\r\n\r\n/s.exec(text);
    if (!head) throw new Error(`No upgrade: ${text}`);
    this.#upgraded = true;
    this.#handlers.open?.();
    return head[0].length;
  }

  /** Returns where the first unfinished frame begins. @param {Buffer} bytes @param {number} at @param {number} end */
  #readFrames(bytes, at, end) {
    while (at + 2 <= end) {
      const extended = bytes[at + 1] === 126;
      const start = at + (extended ? 4 : 2);
      if (start > end) break;
      const stop = start + (extended ? bytes.readUInt16BE(at + 2) : bytes[at + 1]);
      if (stop > end) break;
      const opcode = bytes[at] & 0xf;
      if (opcode === PING) this.send(frame(bytes.subarray(start, stop), PONG));
      else if (opcode === CLOSE)
        this.#lost(`${bytes.readUInt16BE(start)} ${bytes.subarray(start + 2, stop)}`);
      else this.#handlers.message(bytes, start, stop);
      at = stop;
    }
    return at;
  }
}
