import { setTimeout as sleep } from "node:timers/promises";
import { compete } from "../contenders/index.js";
import { printTable, timed } from "../figures.js";
import { CLASS, Crowd, settle, Wanderer } from "../load/crowd.js";

/** @import { Options } from "../main.js" */

const PLAYERS = 1000;
const RAMP_MS = 300;
const TIMED_MS = 2500;

/** @param {Options} options */
export async function streamed(options) {
  const rows = await compete({ ...options, batchedToo: true }, flatOut(8));
  printTable("1,000 players, 8 moves in flight each", rows);
}

/** @param {Options} options */
export async function single(options) {
  printTable("1,000 players, one move in flight each", await compete(options, flatOut(1)));
}

/**
 * Each player replaces acknowledged moves at once. Between runs they stay connected, and still.
 * @param {number} inFlight @returns {Parameters<typeof compete>[1]}
 */
const flatOut = (inFlight) => async (contender) => {
  const crowd = await Crowd.gather(contender, { players: PLAYERS, roomSize: CLASS, spectators: 1, par: 22 });
  await crowd.start();
  let acked = 0;
  const count = (/** @type {number} */ from, /** @type {number} */ to) => {
    acked += to - from + 1;
  };
  const wanderers = crowd.players.map((player) => new Wanderer(contender, player, count));

  /** @param {number} ms */
  const play = async (ms) => {
    for (const wanderer of wanderers) {
      wanderer.socket.onDrained = () => wanderer.move(inFlight - (wanderer.sent - wanderer.acked));
      wanderer.move(inFlight);
    }
    await sleep(RAMP_MS);

    acked = 0;
    const cpu = contender.server.meter();
    const seconds = (await timed(() => sleep(ms))) / 1000;
    const [moves, used] = [acked, cpu()];

    for (const wanderer of wanderers) wanderer.socket.onDrained = () => {};
    await settle(wanderers);
    return {
      "Moves per CPU-second": moves / used,
      "CPU µs per move": (1e6 * used) / moves,
      "Moves/s": moves / seconds,
      "Core busy, %": (100 * used) / seconds,
    };
  };
  return {
    run: (run) => play(run === 0 ? 1000 * contender.warmUpSeconds : TIMED_MS),
    end: () => crowd.leave(),
  };
};
