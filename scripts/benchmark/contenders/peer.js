import { SERVER_CORE, Server } from "../load/server.js";

/** @param {string} name @param {string} script @param {boolean} batched */
export async function startPeer(name, script, batched) {
  const command = [process.execPath, `${import.meta.dirname}/../peers/${script}`, batched ? "--batched" : ""];
  const server = await Server.start(command, SERVER_CORE);
  return { name: batched ? `${name}, batched acks` : name, server, warmUpSeconds: 5 };
}

/**
 * @param {(role: string, name?: string) => Promise<import("../load/client.js").Client>} enter
 * @param {import("../load/client.js").Client} host
 * @param {Buffer} start
 * @returns {import("./index.js").Room}
 */
export function peerRoom(enter, host, start) {
  return {
    join: (name) => enter("player", name),
    watch: () => enter("spectator"),
    start: () => host.socket.send(start),
    close: async () => host.socket.close(),
  };
}
