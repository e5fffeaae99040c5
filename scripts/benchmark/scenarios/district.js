import { compete } from "../contenders/index.js";
import { printTable } from "../figures.js";
import { RAMP_SECONDS, steadyPlay } from "../load/steady.js";

/** @import { Meter } from "../load/steady.js" */

const PLAYERS = 15_000;

/** @param {import("../main.js").Options} options */
export async function district(options) {
  // Each run has its own players, since one process cannot hold the sockets of all three servers.
  const rows = await compete(options, async (contender) => {
    /** @type {Meter} */
    const meter = () => {
      const cpu = contender.server.meter();
      return (moves) => ({ "CPU µs per move": (1e6 * cpu()) / moves });
    };
    const ramp = (/** @type {number} */ run) => (run === 0 ? contender.warmUpSeconds / 2 : RAMP_SECONDS);
    return { run: (run) => steadyPlay(contender, PLAYERS, meter, ramp(run)) };
  });
  printTable("A district: 15,000 players in rooms of 30, 2 moves a second each", rows);
}
