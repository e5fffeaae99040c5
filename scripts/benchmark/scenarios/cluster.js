import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { MagicBoard } from "../contenders/magicboard.js";
import { interleave, printTable } from "../figures.js";
import { steadyPlay } from "../load/steady.js";

const PLAYERS = 3_000;

/** Opens rooms on one node, which so owns them, and connects through another. */
class Relayed extends MagicBoard {
  /** @param {MagicBoard} owner @param {MagicBoard} relay */
  constructor(owner, relay) {
    super(owner.server, owner.data);
    this.relay = relay;
  }

  /** @override @param {string} code @param {string} [token] */
  connect(code, token) {
    return this.relay.connect(code, token);
  }
}

/** A node has to know its port before it starts. @param {string} jar @param {string} database */
async function startNode(jar, database) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return MagicBoard.start(jar, undefined, undefined, [`--port=${port}`, `--database=${database}`]);
}

/** The CPU seconds that this machine's PostgreSQL processes have used. */
function postgresSeconds() {
  let nanos = 0;
  for (const pid of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
    try {
      if (readFileSync(`/proc/${pid}/comm`, "latin1") === "postgres\n") {
        nanos += Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, "latin1"), 10);
      }
    } catch {
      // The process has just ended.
    }
  }
  return nanos / 1e9;
}

/** @param {MagicBoard} node */
async function commits(node) {
  const metrics = await node.server.ask("GET /metrics", { token: process.env.MAGICBOARD_TEACHER_KEY });
  return Number(/^magicboard_commits_seconds_count (.*)/m.exec(metrics)?.[1]);
}

/** @param {import("../main.js").Options} options */
export async function cluster({ jar, runs, database }) {
  if (!database) {
    console.error("cluster is left out: it needs --database.");
    return;
  }
  process.env.MAGICBOARD_TEACHER_KEY = randomUUID();
  const alone = await MagicBoard.start(jar);
  const owner = await startNode(jar, database);
  const relay = await startNode(jar, database);
  /** @param {MagicBoard} contender */
  const trial = (contender) => () =>
    steadyPlay(contender, PLAYERS, () => {
      const [atOwner, atRelay, atPostgres] = [
        contender.server.meter(),
        relay.server.meter(),
        postgresSeconds(),
      ];
      const before = commits(contender);
      return async (moves) => {
        const postgres = postgresSeconds() - atPostgres;
        const perMove = {
          "Owner, CPU µs per move": atOwner(),
          "Other node": atRelay(),
          PostgreSQL: postgres,
        };
        const count = (await commits(contender)) - (await before);
        return {
          ...Object.fromEntries(
            Object.entries(perMove).map(([who, seconds]) => [who, (1e6 * seconds) / moves]),
          ),
          "Moves per commit": moves / count,
          "PostgreSQL, CPU µs per commit": (1e6 * postgres) / count,
        };
      };
    });
  const rows = await interleave(runs, [
    ["One server on SQLite", trial(alone)],
    ["PostgreSQL, at the owner", trial(owner)],
    ["PostgreSQL, relayed", trial(new Relayed(owner, relay))],
  ]);
  await Promise.all([alone, owner, relay].map(({ server }) => server.stop()));
  printTable("A cluster: 3,000 players in rooms of 30, 2 moves a second each", rows);
}
