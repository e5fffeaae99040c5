import { createServer } from "node:http";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { BATCHED, Game } from "./game.js";

/** @import { Client } from "@colyseus/core" */

/** It uses messages alone: schema state would patch every player's board to every other. */
class GameRoom extends Room {
  /** @type {Client[]} */
  onlookers = [];
  /** @type {Game | undefined} */
  game;

  /** @param {{par: number}} options */
  onCreate({ par }) {
    this.patchRate = null;
    const game = new Game(par, (audience, type, body) => {
      if (audience === "players") this.broadcast(type, body, { except: this.onlookers });
      else for (const client of this.onlookers) client.send(type, body);
    });
    this.game = game;
    this.onMessage("start", () => game.start());
    this.onMessage("move", (client, message) => {
      const player = client.userData;
      const code = game.move(player, message);
      if (code) client.send("error", { code });
      else if (BATCHED) game.ackSoon(player, (ack) => client.send("ack", ack));
      else client.send("ack", game.ack(player));
    });
  }

  /** @param {Client} client @param {{role: string, name: string}} options */
  onJoin(client, { role, name }) {
    if (role === "player") client.userData = this.game?.seat(name);
    else this.onlookers.push(client);
    client.send("state", this.game?.state());
  }

  onDispose() {
    this.game?.close();
  }
}

const http = createServer();
// Pings as far apart as Magic Board's; the default is every 3 s.
const transport = new WebSocketTransport({ server: http, pingInterval: 10_000 });
const server = new Server({ transport, greet: false });
server.define("game", GameRoom);
await server.listen(0, "127.0.0.1", 4096);
console.log(`http://127.0.0.1:${Object(http.address()).port}`);
