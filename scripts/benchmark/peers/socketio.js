import { createServer } from "node:http";
import { Server } from "socket.io";
import { BATCHED, Game } from "./game.js";

const http = createServer();
const io = new Server(http, { transports: ["websocket"], serveClient: false });

/** @type {Map<string, Game>} */
const games = new Map();

io.on("connection", (socket) => {
  const { code, par, role, name } = socket.handshake.auth;
  const game = games.get(code) ?? new Game(par, (to, type, body) => io.to(`${code}/${to}`).emit(type, body));
  games.set(code, game);
  socket.join(`${code}/${role === "player" ? "players" : "onlookers"}`);
  socket.emit("state", game.state());

  if (role === "host") {
    socket.on("start", () => game.start());
    socket.on("disconnect", () => {
      game.close();
      games.delete(code);
    });
  } else if (role === "player") {
    const player = game.seat(name);
    const sendAck = (/** @type {object} */ ack) => socket.emit("ack", ack);
    socket.on("move", (message, acknowledge) => {
      const code = game.move(player, message);
      if (code) socket.emit("error", { code });
      else if (BATCHED) game.ackSoon(player, sendAck);
      else acknowledge(game.ack(player));
    });
  }
});

http.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }, () => {
  console.log(`http://127.0.0.1:${Object(http.address()).port}`);
});
