import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { MagicBoard } from "../contenders/magicboard.js";
import { interleave, printTable, quantile } from "../figures.js";
import { Crowd, solvePuzzle } from "../load/crowd.js";

const PLAY_MS = 3000;
const SETTLE_MS = 500;

/** Runs in the page. @param {number} ms @returns {Promise<number[]>} the gaps between frames */
async function watchFrames(ms) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const times = [await nextFrame()];
  while (times[times.length - 1] < times[0] + ms) times.push(await nextFrame());
  return times.slice(1).map((time, index) => time - times[index]);
}

/** The big screen while a whole room solves within three seconds. @param {import("../main.js").Options} options */
export async function screen({ jar, runs }) {
  const board = await MagicBoard.start(jar);
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? String(execFileSync("which", ["chromium"])).trim(),
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-quic", "--no-proxy-server"],
  });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () => {
    const { metrics } = await devTools.send("Performance.getMetrics");
    return 1000 * Number(metrics.find(({ name }) => name === "TaskDuration")?.value);
  };

  /** @param {number} size */
  const trial = (size) => async () => {
    const room = await board.open(4);
    const crowd = new Crowd(
      [room],
      await Promise.all(Array.from({ length: size }, (_, n) => room.join(`Player ${n}`))),
      [],
    );
    await crowd.start();
    await page.goto(`http://127.0.0.1:${board.server.port}/watch/${room.code}`);
    await page.locator("[data-player]").first().waitFor();
    await sleep(SETTLE_MS);

    const busyBefore = await busyMs();
    // The last to join solve first and worst, so that rows keep changing places. One never does, so the round goes on.
    const solves = crowd.players.slice(1).map(async (player, n) => {
      await sleep(PLAY_MS * (1 - n / size));
      await solvePuzzle(board, player, "AA".repeat(Math.floor((10 * n) / size)));
    });
    const [gaps] = await Promise.all([page.evaluate(watchFrames, PLAY_MS), ...solves]);
    const busy = (await busyMs()) - busyBefore;
    await crowd.leave();
    return {
      "Frame p50, ms": quantile(gaps, 0.5),
      "p95, ms": quantile(gaps, 0.95),
      "Worst, ms": quantile(gaps, 1),
      "Main thread, ms a frame": busy / gaps.length,
    };
  };
  const rows = await interleave(runs, [
    ["35 players", trial(35)],
    ["350 players", trial(350)],
  ]);
  printTable("The big screen, 1280×720", rows);
  await browser.close();
  await board.server.stop();
}
