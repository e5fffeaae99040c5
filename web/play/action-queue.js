/** @import { Connection } from "../core/connection.js" */
/** @import { Ack, Action } from "../core/protocol.js" */
/** @import { Play, Position, Task } from "./prediction.js" */
import { predict } from "./prediction.js";

const MAX_IN_FLIGHT = 64;

/** One round's plays, from the finger to the ack. Each reaches the server once, whatever the socket does. */
export class ActionQueue {
  #connection;
  #confirmed;
  /** @type {Play[]} the first has the seq after the confirmed one */
  #pending = [];
  #inFlight = 0;
  #awaitingAnswers = false;
  #paused = false;

  /**
   * @param {Connection} connection
   * @param {number} round
   * @param {Task} task
   * @param {Position} position
   */
  constructor(connection, round, task, position) {
    this.#connection = connection;
    this.round = round;
    this.task = task;
    this.#confirmed = position;
    /** What the player sees: the confirmed position, and every play since. */
    this.position = position;
  }

  get hasPending() {
    return this.#pending.length > 0;
  }

  /** @param {Play} play */
  push(play) {
    this.#pending.push(play);
    this.position = predict(this.position, play, this.task);
    this.#send();
  }

  /** @param {Ack} ack */
  onAck(ack) {
    if (ack.round !== this.round || ack.seq < this.#confirmed.seq) return;
    this.#confirm({ ...ack, line: this.#predictedAt(ack.seq).line });
  }

  /**
   * @param {Position} position
   * @param {{afterHello: boolean, paused: boolean}} circumstances
   */
  onState(position, { afterHello, paused }) {
    this.#paused = paused;
    if (afterHello) {
      this.#inFlight = 0;
      this.#awaitingAnswers = false;
    }
    const expected = this.#predictedAt(position.seq);
    // Another tab has played meanwhile, so what waits here was meant for a different board.
    if (expected.seq !== position.seq || expected.line !== position.line) this.#pending = [];
    this.#confirm(position);
  }

  /**
   * Drops the refused play and those after it. New ones wait until the rest have been refused too.
   * @param {number} seq
   * @returns {boolean} false if this refusal only follows from an earlier one
   */
  onRefusal(seq) {
    if (this.#awaitingAnswers) return false;
    this.#awaitingAnswers = true;
    this.#pending = this.#pending.slice(0, Math.max(0, seq - this.#confirmed.seq - 1));
    this.#confirm(this.#confirmed);
    this.#connection.whenAnswered(() => {
      this.#awaitingAnswers = false;
      this.#send();
    });
    return true;
  }

  /** @param {Position} position */
  #confirm(position) {
    const applied = Math.max(0, position.seq - this.#confirmed.seq);
    this.#pending = position.done ? [] : this.#pending.slice(applied);
    this.#inFlight = Math.min(this.#pending.length, Math.max(0, this.#inFlight - applied));
    this.#confirmed = position;
    this.position = this.#predictedAt(Number.POSITIVE_INFINITY);
    this.#send();
  }

  /** @param {number} seq */
  #predictedAt(seq) {
    return this.#pending
      .slice(0, Math.max(0, seq - this.#confirmed.seq))
      .reduce((position, play) => predict(position, play, this.task), this.#confirmed);
  }

  #send() {
    if (this.#awaitingAnswers || this.#paused) return;
    while (this.#inFlight < Math.min(this.#pending.length, MAX_IN_FLIGHT)) {
      const seq = this.#confirmed.seq + this.#inFlight + 1;
      if (!this.#connection.send(actionOf(this.#pending[this.#inFlight], this.round, seq))) return;
      this.#inFlight++;
    }
  }
}

/**
 * @param {Play} play
 * @param {number} round
 * @param {number} seq
 * @returns {Action}
 */
function actionOf(play, round, seq) {
  const isMove = play === "A" || play === "B" || play === "C";
  return isMove ? { type: "move", round, seq, move: play } : { type: play, round, seq };
}
