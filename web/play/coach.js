// What a round says to its player, on the page and to a screen reader.
/** @import { Round } from "./round-view.js" */
import { describeBoard } from "../board/magic-board.js";
import { t } from "../messages/play.js";

/**
 * Once a line has passed par, starting again beats undoing step by step.
 * @param {Round} round
 */
export function suggestsReset({ task, position }) {
  return task.undo !== "off" && !position.done && !position.hint && position.line.length > task.par;
}

/**
 * @param {Round} round
 * @returns {{tone: string, text: string}}
 */
export function advice(round) {
  const { task, position, paused, lesson } = round;
  const { hint, board, done, solved, line, moves, points } = position;
  const atGoal = board === task.goal;
  if (lesson) return { tone: atGoal ? "good" : "accent", text: lesson };
  if (paused) return { tone: "warn", text: t("pausedHelp") };
  if (done)
    return atGoal ? { tone: "good", text: t("solvedIn", { count: moves }) } : { tone: "", text: t("ending") };
  if (atGoal) return { tone: "good", text: t("tryShorter", { count: moves }) };
  if (hint) return { tone: "warn", text: t("hintIs", { move: hint, name: t(`move${hint}`) }) };
  if (suggestsReset(round)) return { tone: "accent", text: t("pastPar") };
  if (solved) return { tone: "quiet", text: t("banked", { count: points }) };
  if (line) return { tone: "quiet", text: t("lineSoFar", { line: spell(line) }) };
  return { tone: "quiet", text: t("matchGoal", { count: task.par }) };
}

/** @param {string} line */
function spell(line) {
  const shown = 14;
  return `${line.length > shown ? "… " : ""}${[...line.slice(-shown)].join(" ")}`;
}

/** @param {Round} round */
export function describeRound({ task, position, paused }) {
  if (paused) return t("pausedHelp");
  return t("spokenRound", {
    board: describeBoard(position.board),
    goal: describeBoard(task.goal),
    par: task.par,
  });
}

/**
 * What a screen reader should hear about the change, if anything.
 * @param {Round | undefined} before
 * @param {Round} now
 */
export function describeChange(before, now) {
  if (!before || before.paused !== now.paused) return `${now.lesson ?? ""} ${describeRound(now)}`.trim();
  const { board, moves, hint } = now.position;
  const { tone, text } = advice(now);
  if (board === before.position.board) return hint && !before.position.hint ? text : undefined;
  const result = t("spokenMove", { board: describeBoard(board), count: moves });
  return tone === "quiet" ? result : `${result} ${text}`;
}
