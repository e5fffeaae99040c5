import { compete } from "../contenders/index.js";
import { printTable, quantile } from "../figures.js";
import { atRate, CLASS, Crowd, settle, Wanderer } from "../load/crowd.js";

const PLAYERS = 15_000;
const MOVES_PER_SECOND = 2 * PLAYERS;
const RAMP_SECONDS = 2;
const TIMED_SECONDS = 6;
// Shares no factor with the number of players, so that all move in turn, and neighbours are in different rooms.
const STRIDE = 7919;

/** @param {import("../main.js").Options} options */
export async function district(options) {
  const rows = await compete(options, async (contender) => {
    const crowd = await Crowd.gather(contender, {
      players: PLAYERS,
      roomSize: CLASS,
      spectators: 1,
      par: 22,
    });
    await crowd.start();

    const untimed = RAMP_SECONDS * MOVES_PER_SECOND;
    const steps = untimed + TIMED_SECONDS * MOVES_PER_SECOND;
    // From when a move was due, not when it was sent, so that a stall counts against every move that it delays.
    const waits = new Float64Array(steps);
    const wanderers = crowd.players.map((_, turn) => {
      return new Wanderer(contender, crowd.players[(turn * STRIDE) % PLAYERS], (from, to) => {
        for (let seq = from; seq <= to; seq++) waits[(seq - 1) * PLAYERS + turn] += performance.now();
      });
    });
    let cpu = () => 0;
    await atRate(steps, MOVES_PER_SECOND, (step, dueAt) => {
      if (step === untimed - MOVES_PER_SECOND / 10) cpu = contender.server.meter();
      waits[step] = -dueAt;
      wanderers[step % PLAYERS].move(1);
    });
    await settle(wanderers);
    const used = cpu();
    await crowd.leave();

    const timed = waits.subarray(untimed);
    return {
      "Ack p50, ms": quantile(timed, 0.5),
      "p99, ms": quantile(timed, 0.99),
      "Worst, ms": quantile(timed, 1),
      "CPU µs per move": (1e6 * used) / (timed.length + MOVES_PER_SECOND / 10),
    };
  });
  printTable("A district: 15,000 players in rooms of 30, 2 moves a second each", rows);
}
