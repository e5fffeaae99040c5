import { MagicBoard } from "../contenders/magicboard.js";
import { interleave, printTable } from "../figures.js";
import { many } from "../load/crowd.js";
import { ALL_CORES, scratchFolder } from "../load/server.js";

const GAMES = 10_000;

/** @param {import("../main.js").Options} options */
export async function startup({ jar, runs }) {
  const filler = await MagicBoard.start(jar);
  await many(GAMES, async () => filler.play(await filler.lesson(1, { rounds: [{ par: 4 }] })));
  await filler.server.stop();

  /** @param {() => string} data */
  const start = (data) => async () => {
    const began = performance.now();
    const { server } = await MagicBoard.start(jar, data(), ALL_CORES);
    const ms = performance.now() - began;
    await server.stop();
    return { "To a healthy answer, ms": ms };
  };
  const rows = await interleave(runs, [
    ["An empty data folder", start(scratchFolder)],
    ["10,000 stored games", start(() => filler.data)],
  ]);
  printTable("Start to ready", rows);
}
