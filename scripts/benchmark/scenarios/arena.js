import { setTimeout as sleep } from "node:timers/promises";
import { compete } from "../contenders/index.js";
import { printTable, quantile, timed } from "../figures.js";
import { atRate, Crowd, solvePuzzle } from "../load/crowd.js";

const SOLVING_SECONDS = 2;
const LOBBY_MS = 500;

/** @param {import("../main.js").Options} options */
export async function arena(options) {
  const rows = await compete(options, async (contender) => ({
    async run() {
      const large = await playRound(contender, 5000);
      const small = await playRound(contender, 500);
      return {
        "Round reaches all, ms": large.reachMs,
        "Slowest solve reaches all spectators, ms": large.solveMs,
        "CPU, ms": 1000 * large.cpu,
        "CPU over that of a tenth the size": large.cpu / small.cpu,
      };
    },
  }));
  printTable("One arena: 5,000 players and 500 spectators", rows);
}

/** From the start to the review, with the solves spread evenly. @param {import("../contenders/index.js").Contender} contender @param {number} players */
async function playRound(contender, players) {
  const crowd = await Crowd.gather(contender, {
    players,
    roomSize: players,
    spectators: players / 10,
    par: 4,
  });
  await sleep(LOBBY_MS);
  const cpu = contender.server.meter();
  const reachMs = await timed(() => crowd.start());

  const solvedAt = new Float64Array(players);
  /** @type {number[]} */
  const waits = [];
  const pending = [crowd.reach("review")];
  for (const spectator of crowd.spectators) {
    let seen = 0;
    const seenAll = spectator.next("standings", ({ done }) => {
      // The oldest solve that these standings are the first to show.
      if (done > seen) waits.push(performance.now() - solvedAt[seen]);
      seen = done;
      return done === players;
    });
    pending.push(seenAll);
  }
  /** @type {Promise<void>[]} */
  const solves = [];
  await atRate(players, players / SOLVING_SECONDS, (step, dueAt) => {
    solvedAt[step] = dueAt;
    solves.push(solvePuzzle(contender, crowd.players[step]));
  });
  await Promise.all([...pending, ...solves]);
  const used = cpu();
  await crowd.leave();
  return { reachMs, solveMs: quantile(waits, 1), cpu: used };
}
