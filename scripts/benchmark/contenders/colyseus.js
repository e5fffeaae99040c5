import { Packr } from "msgpackr";
import { Client } from "../load/client.js";
import { frame } from "../load/socket.js";
import { peerRoom, startPeer } from "./peer.js";

const [JOIN_ROOM, ROOM_DATA] = [10, 13];
const packr = new Packr({ useRecords: false });

/** @param {string} type @param {object} body */
const message = (type, body) => frame(Buffer.from([ROOM_DATA, ...packr.pack(type), ...packr.pack(body)]));

/** @type {import("../load/client.js").Decoder} */
function decode(bytes, start, end, socket) {
  if (bytes[start] === JOIN_ROOM) socket.send(frame(Buffer.from([JOIN_ROOM])));
  if (bytes[start] !== ROOM_DATA) return;
  const body = start + 2 + (bytes[start + 1] & 0x1f);
  return { type: bytes.toString("latin1", start + 2, body), body: packr.unpack(bytes, { start: body, end }) };
}

/** @param {boolean} batched @returns {Promise<import("./index.js").Contender>} */
export async function colyseus(batched) {
  const peer = await startPeer("Colyseus", "colyseus.js", batched);
  const { server } = peer;
  /** @param {{processId: string, roomId: string, sessionId: string}} seat */
  const take = ({ processId, roomId, sessionId }) =>
    new Client(server.port, `/${processId}/${roomId}?sessionId=${sessionId}`, decode).welcomed();
  return {
    ...peer,
    move: (round, seq, move) => message("move", { round, seq, move }),
    async open(par) {
      const seat = await server.ask("POST /matchmake/create/game", { body: { par, role: "host" } });
      /** @param {string} role @param {string} [name] */
      const enter = async (role, name) =>
        take(await server.ask(`POST /matchmake/joinById/${seat.roomId}`, { body: { role, name } }));
      return peerRoom(enter, await take(seat), message("start", {}));
    },
  };
}
