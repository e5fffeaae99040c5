import { quantile } from "../figures.js";
import { atRate, CLASS, Crowd, settle, Wanderer } from "./crowd.js";

export const RAMP_SECONDS = 3;
const TIMED_SECONDS = 6;
// Shares no factor with the number of players, so that all move in turn, and neighbours are in different rooms.
const STRIDE = 7919;

/** @import { Figures } from "../figures.js" */
/** @typedef {() => (moves: number) => Figures | Promise<Figures>} Meter starts measuring, and returns how to read it */

/**
 * Rooms of 30 with a spectator each, in which every player makes two moves a second.
 * @param {import("../contenders/index.js").Contender} contender @param {number} players @param {Meter} meter
 */
export async function steadyPlay(contender, players, meter, rampSeconds = RAMP_SECONDS) {
  const perSecond = 2 * players;
  const crowd = await Crowd.gather(contender, {
    players,
    roomSize: CLASS,
    spectators: 1,
    par: 22,
  });
  await crowd.start();

  const untimed = rampSeconds * perSecond;
  const steps = untimed + TIMED_SECONDS * perSecond;
  // From when a move was due, not when it was sent, so that a stall counts against every move that it delays.
  const waits = new Float64Array(steps);
  const wanderers = crowd.players.map((_, turn) => {
    return new Wanderer(contender, crowd.players[(turn * STRIDE) % players], (from, to) => {
      for (let seq = from; seq <= to; seq++) waits[(seq - 1) * players + turn] += performance.now();
    });
  });
  /** @type {ReturnType<Meter>} */
  let read = () => ({});
  await atRate(steps, perSecond, (step, dueAt) => {
    if (step === untimed - perSecond / 10) read = meter();
    waits[step] = -dueAt;
    wanderers[step % players].move(1);
  });
  await settle(wanderers);
  const costs = await read(steps - untimed + perSecond / 10);
  await crowd.leave();

  const timed = waits.subarray(untimed);
  return {
    "Ack p50, ms": quantile(timed, 0.5),
    "p99, ms": quantile(timed, 0.99),
    "Worst, ms": quantile(timed, 1),
    ...costs,
  };
}
