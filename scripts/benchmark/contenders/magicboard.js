import { Client } from "../load/client.js";
import { many, solvePuzzle } from "../load/crowd.js";
import { SERVER_CORE, Server, scratchFolder } from "../load/server.js";
import { frame } from "../load/socket.js";

// The defaults would take the load for abuse. Nothing else is changed, and the journal cannot be.
const RAISED_LIMITS = [
  "--max-messages-per-second=1000000",
  "--max-actions-per-round=1000000",
  "--max-rooms-per-second=1000000",
  "--max-room-memory=400",
];

/** @param {object} body */
export const message = (body) => frame(JSON.stringify(body));

/** @type {import("../load/client.js").Decoder} */
function decode(bytes, start, end) {
  const body = JSON.parse(bytes.toString("latin1", start, end));
  return { type: body.type, body };
}

/** @typedef {{code: string, hostToken: string, tokens: string[]}} Lesson */

export class MagicBoard {
  name = "Magic Board";
  warmUpSeconds = 30;

  /** @param {string} jar */
  static async start(jar, data = scratchFolder(), cores = SERVER_CORE, more = ["--port=0"]) {
    const serve = ["serve", "--bind=127.0.0.1", `--data=${data}`, ...more, ...RAISED_LIMITS];
    const server = await Server.start(["java", "-Xmx512m", "-jar", jar, ...serve], cores);
    await server.ask("GET /healthz");
    return new MagicBoard(server, data);
  }

  /** @param {Server} server @param {string} data */
  constructor(server, data) {
    this.server = server;
    this.data = data;
  }

  /** @param {number} round @param {number} seq @param {string} move */
  move(round, seq, move) {
    return message({ type: "move", round, seq, move });
  }

  /** @param {string} code @param {string} [token] */
  connect(code, token) {
    return new Client(
      this.server.port,
      `/ws/rooms/${code}`,
      decode,
      message({ type: "hello", token }),
    ).welcomed();
  }

  /** @param {object} settings @returns {Promise<{code: string, hostToken: string}>} */
  create(settings = {}) {
    return this.server.ask("POST /api/rooms", { body: settings });
  }

  /** @param {string} code @param {string} name @returns {Promise<string>} the seat's token */
  async seat(code, name) {
    return (await this.server.ask(`POST /api/rooms/${code}/players`, { body: { name } })).token;
  }

  /** @param {number} par */
  async open(par) {
    const { code, hostToken } = await this.create({ rounds: [{ par }], roundSeconds: 3600 });
    const host = await this.connect(code, hostToken);
    return {
      code,
      join: async (/** @type {string} */ name) => this.connect(code, await this.seat(code, name)),
      watch: () => this.connect(code),
      start: () => host.socket.send(message({ type: "start", round: 1 })),
      close: () => finish(host),
    };
  }

  /** A room in its lobby, with seats taken and nobody connected. @param {number} players @returns {Promise<Lesson>} */
  async lesson(players, settings = {}) {
    const room = await this.create(settings);
    return { ...room, tokens: await many(players, (n) => this.seat(room.code, `Player ${n}`)) };
  }

  /** Plays every round, with detours of several lengths, and finishes the game. @param {Lesson} lesson */
  async play({ code, hostToken, tokens }) {
    const host = await this.connect(code, hostToken);
    const players = await many(tokens.length, (n) => this.connect(code, tokens[n]));
    for (let round = 1; round <= host.state.rounds; round++) {
      host.socket.send(message({ type: "start", round }));
      await Promise.all(
        players.map(async (player, n) => {
          await player.next("state", (state) => state.round === round);
          await solvePuzzle(this, player, "AA".repeat(n % 5));
        }),
      );
    }
    for (const player of players) player.socket.close();
    await finish(host);
  }
}

/** @param {Client} host */
async function finish(host) {
  host.socket.send(message({ type: "finish" }));
  await host.reach("finished");
  host.socket.close();
}
