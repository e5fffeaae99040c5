import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { MagicBoard, message } from "../contenders/magicboard.js";
import { format, interleave, printTable, timed } from "../figures.js";
import { CLASS, many, solvePuzzle } from "../load/crowd.js";

/** @import { Options } from "../main.js" */
/** @import { Figures } from "../figures.js" */

const ROOM_SIZES = [CLASS, 10 * CLASS, 100 * CLASS];

/**
 * @param {MagicBoard} board is stopped afterwards
 * @param {{title: string, runs: number, sizes: number[], unit: string}} table
 * @param {(size: number, run: number) => Promise<Figures>} trial
 */
async function bySize(board, { title, runs, sizes, unit }, trial) {
  const rows = await interleave(
    runs,
    sizes.map((size) => [`${format(size)} ${unit}`, (run) => trial(size, run)]),
  );
  printTable(title, rows);
  await board.server.stop();
}

/**
 * Makes something for each size and run, then restarts the server, so that each run finds its own unloaded.
 * @template T
 * @param {Options} options @param {number[]} sizes @param {(board: MagicBoard, size: number) => Promise<T>} make
 */
async function stored({ jar, runs }, sizes, make) {
  const filler = await MagicBoard.start(jar);
  const made = await many(sizes.length, (n) => many(runs + 1, () => make(filler, sizes[n])), 1);
  await filler.server.stop();
  /** @param {number} size @param {number} run */
  const pick = (size, run) => made[sizes.indexOf(size)][run];
  return { board: await MagicBoard.start(jar, filler.data), pick };
}

/** @param {Options} options */
export async function joining({ jar, runs }) {
  const board = await MagicBoard.start(jar);
  const title = "A whole room at once, until all have their state";
  await bySize(board, { title, runs, sizes: ROOM_SIZES, unit: "players" }, async (size) => {
    const { code } = await board.create();
    /** @type {string[]} */
    const tokens = [];
    /** @param {(n: number) => Promise<string>} token */
    const arrive = async (token) => {
      const began = performance.now();
      const players = await many(size, async (n) => board.connect(code, await token(n)), size);
      const ms = performance.now() - began;
      for (const player of players) player.socket.close();
      return ms;
    };
    return {
      "Joining, ms": await arrive(async (n) => (tokens[n] = await board.seat(code, `Player ${n}`))),
      "Reconnecting, ms": await arrive(async (n) => tokens[n]),
    };
  });
}

/** @param {Options} options */
export async function roster({ jar, runs }) {
  const board = await MagicBoard.start(jar);
  await bySize(board, { title: "A roster", runs, sizes: ROOM_SIZES, unit: "pupils" }, async (size) => {
    const { code, hostToken: token } = await board.create();
    const rows = Array.from({ length: size }, (_, n) => `Zoë,Pupil ${n},Team ${n % 6}`);
    const body = ["First name,Last name,Team", ...rows].join("\r\n");
    const upload = () => board.server.ask(`POST /api/rooms/${code}/roster`, { body, token });
    return { "CSV import, ms": await timed(async () => assert.equal((await upload()).players.length, size)) };
  });
}

/** @param {Options} options */
export async function reports(options) {
  const { board, pick } = await stored(options, ROOM_SIZES, async (filler, size) => {
    const lesson = await filler.lesson(size);
    await filler.play(lesson);
    return lesson;
  });
  const table = {
    title: "A stored game of five rounds",
    runs: options.runs,
    sizes: ROOM_SIZES,
    unit: "players",
  };
  await bySize(board, table, async (size, run) => {
    const { code, hostToken: token } = pick(size, run);
    /** @param {string} path @param {(answer: any) => boolean} isWhole */
    const get = (path, isWhole) =>
      timed(async () => assert(isWhole(await board.server.ask(`GET /api/rooms/${code}${path}`, { token }))));
    return {
      "Loading, ms": await get("", ({ phase }) => phase === "finished"),
      "Results, ms": await get("/results", ({ players }) => players.length === size),
      "Export, ms": await get("/results.csv", (csv) => csv.split("\n").length > size),
      "Debrief, ms": await get("/debrief", ({ rounds }) => rounds[4].debrief.solved === size),
    };
  });
}

/** @param {Options} options */
export async function season(options) {
  const sizes = [5, 50];
  const { board, pick } = await stored(options, sizes, async (filler, games) => {
    const lesson = await filler.lesson(CLASS);
    await filler.play(lesson);
    for (let game = 1; game < games; game++) {
      const again = `POST /api/rooms/${lesson.code}/again`;
      lesson.code = (await filler.server.ask(again, { token: lesson.hostToken })).code;
      await filler.play(lesson);
    }
    return lesson;
  });
  const table = { title: "A class's season table", runs: options.runs, sizes, unit: "games" };
  await bySize(board, table, async (games, run) => {
    const { code, hostToken: token } = pick(games, run);
    const get = async () =>
      assert.equal((await board.server.ask(`GET /api/rooms/${code}/season`, { token })).games.length, games);
    return { "First, ms": await timed(get), "Again, ms": await timed(get) };
  });
}

/** @param {Options} options */
export async function daily({ jar, runs }) {
  const board = await MagicBoard.start(jar);
  let token = "";
  const playToday = async (/** @type {number} */ n) => {
    const own = randomUUID();
    const { code } = await board.server.ask("POST /api/daily/players", { body: { token: own } });
    const player = await board.connect(code, own);
    player.socket.send(message({ type: "next", round: 1 }));
    await player.reach("round");
    await solvePuzzle(board, player, "AA".repeat(n % 10));
    player.socket.close();
    token = own;
  };
  /** @type {[string, Figures][]} */
  const rows = [];
  let players = 0;
  for (const size of [500, 5000]) {
    await many(size - players, playToday);
    players = size;
    const get = async () => assert.equal((await board.server.ask("GET /api/daily", { token })).players, size);
    const uncached = async () => {
      // The server keeps a board of this size for less time than this.
      await sleep(200);
      return { "Leaderboard, ms": await timed(get) };
    };
    rows.push(...(await interleave(runs, [[`${format(size)} players`, uncached]])));
  }
  printTable("The daily puzzle", rows);
  await board.server.stop();
}
