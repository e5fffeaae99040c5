import { randomUUID } from "node:crypto";
import { Client } from "../load/client.js";
import { frame } from "../load/socket.js";
import { peerRoom, startPeer } from "./peer.js";

// Engine.IO and Socket.IO packet types.
const [OPEN, PING, PONG, CONNECT, EVENT, ACK] = ["0", "2", "3", "40", "42", "43"];

/** @param {object} auth @returns {import("../load/client.js").Decoder} */
const decoder = (auth) => (bytes, start, end, socket) => {
  const text = bytes.toString("latin1", start, end);
  if (text.startsWith(ACK)) return { type: "ack", body: JSON.parse(text.slice(text.indexOf("[")))[0] };
  if (text.startsWith(EVENT)) {
    const [type, body] = JSON.parse(text.slice(EVENT.length));
    return { type, body };
  }
  if (text.startsWith(OPEN)) socket.send(frame(CONNECT + JSON.stringify(auth)));
  if (text === PING) socket.send(frame(PONG));
};

/** @param {boolean} batched @returns {Promise<import("./index.js").Contender>} */
export async function socketIo(batched) {
  const peer = await startPeer("Socket.IO", "socketio.js", batched);
  const { server } = peer;
  const path = "/socket.io/?EIO=4&transport=websocket";
  return {
    ...peer,
    // A number after the type asks for an acknowledgement.
    move: (round, seq, move) =>
      frame(`${EVENT}${batched ? "" : seq}${JSON.stringify(["move", { round, seq, move }])}`),
    async open(par) {
      const code = randomUUID();
      /** @param {string} role @param {string} [name] */
      const enter = (role, name) =>
        new Client(server.port, path, decoder({ code, par, role, name })).welcomed();
      return peerRoom(enter, await enter("host"), frame(`${EVENT}["start"]`));
    },
  };
}
