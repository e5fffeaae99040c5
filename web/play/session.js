/** @import { Status } from "../core/connection.js" */
/** @import { Ack, Refusal, State } from "../core/protocol.js" */
/** @import { Play, Position } from "./prediction.js" */
import { complain, toast } from "../core/feedback.js";
import { RoomMirror } from "../core/room-mirror.js";
import { t } from "../messages/play.js";
import { ActionQueue } from "./action-queue.js";
import { allows } from "./prediction.js";

/** How long a solved board stays in view before the result takes its place. */
const LINGER_MS = 900;

/** A player's seat in one room: the latest that the server has said, and the plays on their way to it. */
export class Session extends RoomMirror {
  /** @type {ActionQueue | undefined} while the player has a part in the current round */
  queue;
  #lingering = false;
  #wasLetIn = false;

  /**
   * @param {{code: string, token: string}} seat
   * @param {() => void} changed
   */
  constructor(seat, changed) {
    super(seat, changed);
    this.token = seat.token;
  }

  /** Whether the token is of no more use. One that is turned away as replaced lost its seat to another device. */
  get isLost() {
    const { status } = this.connection;
    return status === "removed" || status === "unknown" || (status === "replaced" && !this.#wasLetIn);
  }

  /** Whether the server has confirmed that the player's round is over. */
  get isDone() {
    return this.queue?.position.done === true && !this.queue.hasPending;
  }

  get showsBoard() {
    return this.queue !== undefined && (this.#lingering || (this.state?.phase === "round" && !this.isDone));
  }

  /** @param {Play} play */
  play(play) {
    if (!this.queue || this.state?.paused || !allows(this.queue.position, play, this.queue.task)) return;
    this.queue.push(play);
    if (this.queue.position.done && play !== "giveUp") this.#linger();
    this.changed();
  }

  /** In a self-paced room, begins the next round or, after the last, ends the game. */
  next() {
    this.request({ type: "next", round: (this.state?.round ?? 0) + 1 });
  }

  #linger() {
    this.#lingering = true;
    setTimeout(() => {
      this.#lingering = false;
      this.changed();
    }, LINGER_MS);
  }

  /**
   * @param {State} state
   * @param {boolean} afterHello
   */
  onState(state, afterHello) {
    const { round, puzzle, you, rules, paused } = state;
    const reached = this.queue?.round === round ? (you?.seq ?? 0) : 0;
    const isOver = this.queue?.round !== round || you?.done;
    if (afterHello && isOver && this.queue?.hasPending && this.queue.position.seq > reached)
      toast(t("movesTooLate"), "bad");

    if (you?.seq === undefined || !puzzle?.start || !puzzle.goal) this.queue = undefined;
    else {
      const position = /** @type {Position} */ ({ line: "", ...you });
      const task = {
        start: puzzle.start,
        goal: puzzle.goal,
        par: puzzle.par,
        rules,
        undo: state.settings.undo,
      };
      if (this.queue?.round !== round) this.queue = new ActionQueue(this.connection, round, task, position);
      this.queue.onState(position, { afterHello, paused });
    }
  }

  /** @param {Ack} ack */
  onAck(ack) {
    this.queue?.onAck(ack);
  }

  /** @param {Status} status */
  onStatus(status) {
    if (status === "connecting" || status === "online") this.#wasLetIn = status === "online";
  }

  /** @param {Refusal} refusal */
  onRefusal(refusal) {
    const { seq, round, code } = refusal;
    if (seq === undefined) complain(refusal);
    else if (this.queue && round === this.queue.round) {
      // A pause or the end of the round is plain from the page itself.
      if (this.queue.onRefusal(seq) && code !== "not_playing") complain(refusal);
    }
  }
}
