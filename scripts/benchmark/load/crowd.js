import assert from "node:assert/strict";
import { setImmediate as nextTurn } from "node:timers/promises";
import { after, BOARDS, MOVES, solution } from "../boards.js";

/** @import { Client } from "./client.js" */
/** @import { Contender, Room } from "../contenders/index.js" */

export const CLASS = 30;
const AT_ONCE = 64;

/**
 * Makes many things, a bounded number at a time.
 * @template T @param {number} count @param {(index: number) => Promise<T>} make
 */
export async function many(count, make, atOnce = AT_ONCE) {
  /** @type {T[]} */
  const made = new Array(count);
  const indexes = made.keys();
  const work = async () => {
    for (const index of indexes) made[index] = await make(index);
  };
  await Promise.all(Array.from({ length: atOnce }, work));
  return made;
}

/** Rooms with their players and spectators. */
export class Crowd {
  /** @param {Contender} contender @param {{players: number, roomSize: number, spectators: number, par: number}} plan spectators for each room */
  static async gather(contender, { players, roomSize, spectators, par }) {
    const rooms = await many(Math.ceil(players / roomSize), () => contender.open(par));
    const watching = await many(rooms.length * spectators, (n) => rooms[n % rooms.length].watch());
    const playing = await many(players, (n) => rooms[Math.floor(n / roomSize)].join(`Player ${n}`));
    return new Crowd(rooms, playing, watching);
  }

  /** @param {Room[]} rooms @param {Client[]} players @param {Client[]} spectators */
  constructor(rooms, players, spectators) {
    this.rooms = rooms;
    this.players = players;
    this.spectators = spectators;
  }

  /** @param {string} phase */
  reach(phase) {
    return Promise.all([...this.players, ...this.spectators].map((client) => client.reach(phase)));
  }

  start() {
    const reached = this.reach("round");
    for (const room of this.rooms) room.start();
    return reached;
  }

  async leave() {
    for (const client of [...this.players, ...this.spectators]) client.socket.close();
    await many(this.rooms.length, (n) => this.rooms[n].close());
  }
}

/** Streams a shortest line, after a detour if given. @param {Pick<Contender, "move">} contender @param {Client} player */
export async function solvePuzzle(contender, player, detour = "") {
  const { puzzle, round } = player.state;
  const line = detour + solution(puzzle);
  player.socket.send(Buffer.concat([...line].map((move, index) => contender.move(round, index + 1, move))));
  const ack = await player.next("ack", ({ seq }) => seq === line.length);
  assert.deepEqual([ack.board, ack.points], [puzzle.goal, Math.round((1000 * puzzle.par) / line.length)]);
}

/**
 * Open loop: each step is due at a set time, whatever became of the earlier ones.
 * @param {number} count @param {number} perSecond @param {(step: number, dueAt: number) => void} act
 */
export async function atRate(count, perSecond, act) {
  const began = performance.now();
  const dueAt = (/** @type {number} */ step) => began + (1000 * step) / perSecond;
  for (let step = 0; step < count; await nextTurn()) {
    for (const now = performance.now(); step < count && dueAt(step) <= now; step++) act(step, dueAt(step));
  }
}

const INDEX = new Map(BOARDS.map((board, index) => [board, index]));
const indexOf = (/** @type {string} */ board) => Number(INDEX.get(board));
const NEXT = Uint16Array.from(BOARDS.flatMap((board) => MOVES.map((move) => indexOf(after(board, move)))));
const MAX_IN_FLIGHT = 64;

/** All players send the same few frames, so each is encoded once. @type {WeakMap<object, Buffer[]>} */
const framesOf = new WeakMap();

/** A player who moves at random, never to the goal, and checks each ack against the board that it must show. */
export class Wanderer {
  sent = 0;
  acked = 0;
  boards = new Uint16Array(MAX_IN_FLIGHT);

  /** @param {Pick<Contender, "move">} contender @param {Client} client @param {(from: number, to: number) => void} onAcked */
  constructor(contender, client, onAcked) {
    this.contender = contender;
    this.socket = client.socket;
    this.frames = framesOf.get(contender) ?? [];
    framesOf.set(contender, this.frames);
    this.boards[0] = indexOf(client.state.puzzle.start);
    this.goal = indexOf(client.state.puzzle.goal);
    client.on.ack = (ack) => {
      const { seq, board, moves } = ack;
      const inOrder = seq > this.acked && seq <= this.sent;
      if (!inOrder || moves !== seq || board !== BOARDS[this.boards[seq % MAX_IN_FLIGHT]]) {
        throw new Error(`A wrong ack after ${this.acked} of ${this.sent}: ${JSON.stringify(ack)}`);
      }
      onAcked(this.acked + 1, seq);
      this.acked = seq;
    };
  }

  /** Sends this many moves in one write. @param {number} count */
  move(count) {
    const frames = [];
    while (frames.length < count) {
      const move = Math.floor(Math.random() * MOVES.length);
      const board = NEXT[this.boards[this.sent % MAX_IN_FLIGHT] * MOVES.length + move];
      if (board === this.goal) continue;
      this.boards[++this.sent % MAX_IN_FLIGHT] = board;
      const key = this.sent * MOVES.length + move;
      this.frames[key] ??= this.contender.move(1, this.sent, MOVES[move]);
      frames.push(this.frames[key]);
    }
    if (count > 0) this.socket.send(count === 1 ? frames[0] : Buffer.concat(frames));
  }
}

/** Waits until every move is acknowledged. @param {Wanderer[]} wanderers */
export async function settle(wanderers) {
  const deadline = performance.now() + 30_000;
  while (wanderers.some(({ sent, acked }) => acked < sent)) {
    assert(performance.now() < deadline, "Some moves were never acknowledged.");
    await nextTurn();
  }
}
