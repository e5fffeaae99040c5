import { after, deal, MOVES } from "../boards.js";

/** Whether one ack covers all of a player's moves that arrived together. */
export const BATCHED = process.argv.includes("--batched");

const STANDINGS_MS = 250;
const MAX_ACTIONS = 1_000_000;

/** @typedef {{id: string, name: string, board: string, seq: number, points: number, done: boolean, ackOwed: boolean}} Player */

/** One room of one round, with Magic Board's move checks and standings. It has no storage, tokens or rate limits. */
export class Game {
  /** @type {Player[]} */
  players = [];
  /** @type {object[]} */
  feed = [];
  phase = "lobby";
  round = 0;
  done = 0;
  changed = false;

  /**
   * @param {number} par
   * @param {(audience: "players" | "onlookers", type: string, message: object) => void} broadcast
   */
  constructor(par, broadcast) {
    this.puzzle = deal(par);
    this.broadcast = broadcast;
    this.timer = setInterval(() => {
      if (this.changed) broadcast("onlookers", "standings", this.standings(50));
      this.changed = false;
    }, STANDINGS_MS);
  }

  /** @param {string} name */
  seat(name) {
    const id = `p${this.players.length + 1}`;
    const player = { id, name, board: this.puzzle.start, seq: 0, points: 0, done: false, ackOwed: false };
    this.players.push(player);
    this.changed = true;
    return player;
  }

  start() {
    this.round = 1;
    this.enter("round");
  }

  /** @param {string} phase */
  enter(phase) {
    this.phase = phase;
    for (const audience of /** @type {const} */ (["players", "onlookers"])) {
      const rows = audience === "players" && this.players.length > 50 ? 10 : 50;
      this.broadcast(audience, "state", this.state());
      this.broadcast(audience, "standings", this.standings(rows));
    }
  }

  state() {
    return { phase: this.phase, round: this.round, puzzle: this.round ? this.puzzle : undefined };
  }

  /** @param {Player} player @param {any} message @returns {string | undefined} an error's code */
  move(player, message) {
    const { round, seq, move } = message ?? {};
    if (!Number.isInteger(round) || !Number.isInteger(seq)) return "bad_message";
    if (!MOVES.includes(move)) return "bad_move";
    if (round !== this.round) return "wrong_round";
    if (seq <= player.seq) return;
    if (this.phase !== "round" || player.done) return "not_playing";
    if (seq !== player.seq + 1) return "out_of_order";
    if (seq > MAX_ACTIONS) return "limit";
    player.seq = seq;
    player.board = after(player.board, move);
    this.changed = true;
    if (player.board === this.puzzle.goal) this.score(player);
  }

  /** @param {Player} player */
  score(player) {
    const { par } = this.puzzle;
    player.done = true;
    player.points = Math.round((1000 * par) / player.seq);
    const { id, name, seq, points } = player;
    this.feed = [{ id, name, round: 1, par, moves: seq, points }, ...this.feed.slice(0, 7)];
    if (++this.done === this.players.length) setImmediate(() => this.enter("review"));
  }

  /** @param {Player} player */
  ack({ seq, board, done, points }) {
    return { round: this.round, seq, board, moves: seq, solved: done, done, points, hintsLeft: 2 };
  }

  /** Sends one ack once the moves that have arrived are all applied. @param {Player} player @param {(ack: object) => void} send */
  ackSoon(player, send) {
    if (player.ackOwed) return;
    player.ackOwed = true;
    setImmediate(() => {
      player.ackOwed = false;
      send(this.ack(player));
    });
  }

  /** @param {number} size */
  standings(size) {
    const best = [...this.players].sort((a, b) => b.points - a.points).slice(0, size);
    const rows = best.map(({ id, name, points, seq, done }) => ({
      id,
      name,
      rank: 1 + best.findIndex((other) => other.points === points),
      points,
      round: this.round,
      par: this.puzzle.par,
      moves: seq,
      solved: done,
      done,
      online: true,
    }));
    const players = this.players.length;
    return { players, online: players, done: this.done, offset: 0, rows, feed: this.feed };
  }

  close() {
    clearInterval(this.timer);
  }
}
