import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { arena } from "./scenarios/arena.js";
import { cluster } from "./scenarios/cluster.js";
import { district } from "./scenarios/district.js";
import { single, streamed } from "./scenarios/moves.js";
import { daily, joining, reports, roster, season } from "./scenarios/requests.js";
import { screen } from "./scenarios/screen.js";
import { solve } from "./scenarios/solve.js";
import { startup } from "./scenarios/startup.js";

/** @type {Record<string, (options: Options) => Promise<void>>} */
const SCENARIOS = {
  streamed,
  single,
  district,
  arena,
  solve,
  startup,
  joining,
  roster,
  reports,
  season,
  daily,
  screen,
  cluster,
};

const USAGE = `Usage: scripts/bench [OPTION]... [SCENARIO]...
Scenarios (default: all): ${Object.keys(SCENARIOS).join(", ")}
  --jar FILE      the jar to time (default: target/magicboard.jar)
  --runs N        timed runs of each contender, after one to warm up (default: 3)
  --only NAME     leave out the other servers: magicboard, socket.io or colyseus
  --database URL  for cluster: the JDBC URL of a scratch PostgreSQL database on this machine
  --solver FILE   a program that reads HDU 1430 input, to time beside solve; may be repeated`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    jar: { type: "string", default: `${import.meta.dirname}/../../target/magicboard.jar` },
    runs: { type: "string", default: "3" },
    only: { type: "string" },
    solver: { type: "string", multiple: true, default: [] },
    database: { type: "string" },
    help: { type: "boolean" },
  },
});

/** @typedef {typeof options} Options */
const options = {
  jar: values.jar,
  runs: Number(values.runs),
  only: values.only,
  solvers: values.solver,
  database: values.database,
};

if (values.help || !(options.runs >= 1) || positionals.some((name) => !Object.hasOwn(SCENARIOS, name))) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}

// So that the exit handlers stop the servers.
process.on("SIGINT", () => process.exit(130)).on("SIGTERM", () => process.exit(143));
console.log(`${cpus().length} × ${cpus()[0].model}, Node.js ${process.version}, medians of ${options.runs}`);
for (const [name, scenario] of Object.entries(SCENARIOS)) {
  if (positionals.length === 0 || positionals.includes(name)) {
    const began = performance.now();
    await scenario(options);
    console.error(`${name} took ${Math.round((performance.now() - began) / 1000)} s`);
  }
}
process.exit();
