import { interleave } from "../figures.js";
import { many } from "../load/crowd.js";
import { colyseus } from "./colyseus.js";
import { MagicBoard } from "./magicboard.js";
import { socketIo } from "./socketio.js";

/** @import { Client } from "../load/client.js" */
/** @import { Figures } from "../figures.js" */
/** @import { Options } from "../main.js" */

/**
 * A running server, and the way to speak to it.
 * @typedef {object} Contender
 * @property {string} name
 * @property {import("../load/server.js").Server} server
 * @property {number} warmUpSeconds how long it takes, under load on one core, to compile its hot code
 * @property {(par: number) => Promise<Room>} open a room of one round
 * @property {(round: number, seq: number, move: string) => Buffer} move
 */

/**
 * @typedef {object} Room
 * @property {(name: string) => Promise<Client>} join
 * @property {() => Promise<Client>} watch
 * @property {() => void} start
 * @property {() => Promise<unknown>} close
 */

/**
 * A peer is started once for each of `acks`, which says whether it batches them.
 * @type {Record<string, (jar: string, acks: boolean[]) => Promise<Contender>[]>}
 */
export const CONTENDERS = {
  magicboard: (jar) => [MagicBoard.start(jar)],
  "socket.io": (_, acks) => acks.map(socketIo),
  colyseus: (_, acks) => acks.map(colyseus),
};

/**
 * Starts each server on the same core, and gives them the same trial in turn.
 * @param {Options & {batchedToo?: boolean}} options
 * @param {(contender: Contender) => Promise<{run: (run: number) => Promise<Figures>, end?: () => Promise<void>}>} prepare
 */
export async function compete({ jar, runs, only, batchedToo }, prepare) {
  const acks = batchedToo ? [false, true] : [false];
  const names = only ? [only] : Object.keys(CONTENDERS);
  const contenders = await Promise.all(names.flatMap((name) => CONTENDERS[name](jar, acks)));
  const trials = await many(contenders.length, (n) => prepare(contenders[n]), 1);
  const rows = await interleave(
    runs,
    contenders.map(({ name }, n) => [name, trials[n].run]),
  );
  for (const trial of trials) await trial.end?.();
  await Promise.all(contenders.map(({ server }) => server.stop()));
  return rows;
}
