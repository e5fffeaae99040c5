import { setTimeout as sleep } from "node:timers/promises";
import { compete } from "../contenders/index.js";
import { printTable, timed } from "../figures.js";
import { CLASS, Crowd, settle, Wanderer } from "../load/crowd.js";

/** @import { Options } from "../main.js" */

const PLAYERS = 1000;
const WARM_UP_MS = 8000;
const RAMP_MS = 500;
const TIMED_MS = 2500;

/** @param {Options} options */
export async function streamed(options) {
  printTable(
    "1,000 players, 8 moves in flight each",
    await compete({ ...options, batchedToo: true }, flatOut(8)),
  );
}

/** @param {Options} options */
export async function single(options) {
  printTable("1,000 players, one move in flight each", await compete(options, flatOut(1)));
}

/**
 * Each player replaces acknowledged moves at once.
 * @param {number} inFlight @returns {Parameters<typeof compete>[1]}
 */
const flatOut = (inFlight) => async (contender, run) => {
  const crowd = await Crowd.gather(contender, { players: PLAYERS, roomSize: CLASS, spectators: 1, par: 22 });
  await crowd.start();
  let acked = 0;
  const wanderers = crowd.players.map(
    (player) =>
      new Wanderer(contender, player, (from, to) => {
        acked += to - from + 1;
      }),
  );
  for (const wanderer of wanderers) {
    wanderer.socket.onDrained = () => wanderer.move(inFlight - (wanderer.sent - wanderer.acked));
    wanderer.move(inFlight);
  }
  await sleep(RAMP_MS);

  acked = 0;
  const cpu = contender.server.meter();
  const seconds = (await timed(() => sleep(run === 0 ? WARM_UP_MS : TIMED_MS))) / 1000;
  const [moves, used] = [acked, cpu()];

  for (const wanderer of wanderers) wanderer.socket.onDrained = () => {};
  await settle(wanderers);
  await crowd.leave();
  return {
    "Moves per CPU-second": moves / used,
    "CPU µs per move": (1e6 * used) / moves,
    "Moves/s": moves / seconds,
    "Core busy, %": (100 * used) / seconds,
  };
};
