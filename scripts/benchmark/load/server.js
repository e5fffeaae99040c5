import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { cpus } from "node:os";
import { buffer } from "node:stream/consumers";

export const SERVER_CORE = "0";
export const ALL_CORES = `0-${cpus().length - 1}`;

/** @type {Set<import("node:child_process").ChildProcess>} */
const running = new Set();
// Not in /tmp, which is often memory, where a commit would cost nothing.
const scratch = mkdtempSync("/var/tmp/magicboard-bench-");

process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});

export function scratchFolder() {
  return mkdtempSync(`${scratch}/`);
}

/** A server process, on loopback. */
export class Server {
  agent = new Agent({ keepAlive: true, timeout: 2000 });

  /** Resolves once it has printed its address. @param {string[]} command @param {string} cores */
  static async start(command, cores) {
    const env = { ...process.env, NODE_ENV: "production" };
    const child = spawn("taskset", ["-c", cores, ...command], { env, stdio: ["ignore", "pipe", "inherit"] });
    running.add(child);
    const port = await new Promise((resolve, reject) => {
      child.on("exit", (status) => reject(new Error(`${command.join(" ")} ended with ${status}`)));
      child.stdout.on("data", (text) => {
        const address = /http:\/\/127\.0\.0\.1:(\d+)/.exec(text);
        if (address) resolve(Number(address[1]));
      });
    });
    return new Server(child, port);
  }

  /** @param {import("node:child_process").ChildProcess} child @param {number} port */
  constructor(child, port) {
    this.child = child;
    this.port = port;
  }

  /**
   * Answers with parsed JSON, or else text. An error status throws.
   * @param {string} call a method and a path
   * @param {{body?: object | string, token?: string}} [options]
   * @returns {Promise<any>}
   */
  async ask(call, { body, token } = {}) {
    const [method, path] = call.split(" ");
    const headers = {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(typeof body === "object" && { "Content-Type": "application/json" }),
    };
    const sent = request({ host: "127.0.0.1", port: this.port, agent: this.agent, method, path, headers });
    sent.end(typeof body === "object" ? JSON.stringify(body) : body);
    const [answer] = await once(sent, "response");
    const text = String(await buffer(answer));
    if (answer.statusCode >= 300) throw new Error(`${call}: ${answer.statusCode} ${text}`);
    return answer.headers["content-type"]?.includes("json") ? JSON.parse(text) : text;
  }

  /** Returns a function that tells the CPU seconds used since, by all threads, in user and kernel mode. */
  meter() {
    const before = this.#threadTimes();
    return () =>
      [...this.#threadTimes()].reduce((sum, [id, nanos]) => sum + nanos - (before.get(id) ?? 0), 0) / 1e9;
  }

  // The process's own total counts in steps of 10 ms, too coarse for a small room.
  #threadTimes() {
    const tasks = `/proc/${this.child.pid}/task`;
    /** @type {Map<string, number>} */
    const times = new Map();
    for (const id of readdirSync(tasks)) {
      try {
        times.set(id, Number.parseInt(readFileSync(`${tasks}/${id}/schedstat`, "latin1"), 10));
      } catch {
        // An idle thread has just ended.
      }
    }
    return times;
  }

  async stop() {
    this.agent.destroy();
    this.child.kill("SIGKILL");
    await once(this.child, "exit");
    running.delete(this.child);
  }
}
