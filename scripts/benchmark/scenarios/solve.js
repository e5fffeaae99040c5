import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createHash, randomInt } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, closeSync, openSync } from "node:fs";
import { basename } from "node:path";
import { BOARDS } from "../boards.js";
import { interleave, printTable, timed } from "../figures.js";
import { ALL_CORES, scratchFolder } from "../load/server.js";

const PAIRS = 10_000_000;
const CHUNK = 100_000;

/** @param {import("../main.js").Options} options */
export async function solve({ jar, runs, solvers }) {
  const [many, one] = [randomPairs(PAIRS), randomPairs(1)];
  const programs = [["java", "-jar", jar, "solve"], ...solvers.map((path) => [path])];
  const hashes = new Set();
  const rows = await interleave(
    runs,
    programs.map((command) => [
      command.length > 1 ? "Magic Board" : basename(command[0]),
      async (run) => {
        // The warm-up checks the output, and timed runs discard it.
        const hash = run === 0 ? createHash("sha256") : undefined;
        const manyMs = await timed(() => execute(command, many, hash));
        if (hash) assert.equal(hashes.add(hash.digest("hex")).size, 1, `${command[0]} prints other answers.`);
        return { "10 million pairs, ms": manyMs, "One pair, ms": await timed(() => execute(command, one)) };
      },
    ]),
  );
  printTable("solve, whole process", rows);
}

/** @param {number} pairs */
function randomPairs(pairs) {
  const file = `${scratchFolder()}/pairs.txt`;
  for (let left = 2 * pairs; left > 0; left -= CHUNK) {
    const boards = Array.from({ length: Math.min(left, CHUNK) }, () => BOARDS[randomInt(BOARDS.length)]);
    appendFileSync(file, `${boards.join("\n")}\n`);
  }
  return file;
}

/** @param {string[]} command @param {string} file @param {import("node:crypto").Hash} [hash] */
async function execute(command, file, hash) {
  const input = openSync(file, "r");
  const child = spawn("taskset", ["-c", ALL_CORES, ...command], {
    stdio: [input, hash ? "pipe" : "ignore", "inherit"],
  });
  child.stdout?.on("data", (bytes) => hash?.update(bytes));
  const [status] = await once(child, "close");
  closeSync(input);
  assert.equal(status, 0, `${command[0]} failed.`);
}
