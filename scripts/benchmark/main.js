import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { CONTENDERS } from "./contenders/index.js";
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
  --only NAME     time one server alone: ${Object.keys(CONTENDERS).join(", ")}
  --database URL  for cluster: the JDBC URL of a scratch PostgreSQL database on this machine
  --solver FILE   a program that reads HDU 1430 input, to time beside solve; may be repeated`;

/** @param {string} mistake @returns {never} */
function refuse(mistake) {
  console.error(`${mistake}\n${USAGE}`);
  process.exit(2);
}

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        jar: { type: "string", default: resolve(import.meta.dirname, "../../target/magicboard.jar") },
        runs: { type: "string", default: "3" },
        only: { type: "string" },
        solver: { type: "string", multiple: true, default: [] },
        database: { type: "string" },
        help: { type: "boolean" },
      },
    });
  } catch (mistake) {
    refuse(/** @type {Error} */ (mistake).message);
  }
}

const { values, positionals } = readArguments();

/** @typedef {typeof options} Options */
const options = {
  jar: values.jar,
  runs: Number(values.runs),
  only: values.only,
  solvers: values.solver,
  database: values.database,
};

if (values.help) {
  console.log(USAGE);
  process.exit();
}
for (const name of positionals) if (!Object.hasOwn(SCENARIOS, name)) refuse(`There is no scenario ${name}.`);
if (options.only && !Object.hasOwn(CONTENDERS, options.only)) refuse(`There is no server ${options.only}.`);
if (!(options.runs >= 1)) refuse("--runs must be 1 or more.");
if (!existsSync(options.jar)) refuse(`There is no ${options.jar}. Build it with mvn package -DskipTests.`);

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
