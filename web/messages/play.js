import { translator } from "../core/i18n.js";
import { common } from "./common.js";

/** The round, its outcome and its review, wherever they are shown. */
export const play = {
  ...common,
  you: { en: "You", zh: "你" },
  learnFirst: { en: "New here? Learn in a minute.", zh: "第一次玩？一分钟学会。" },
  movesTooLate: {
    en: "The round ended while you were offline. Only the moves that had arrived count.",
    zh: "本轮在你离线期间结束，只有已送达的步数有效。",
  },
  "seat.replaced": { en: "Playing somewhere else", zh: "已在别处继续" },
  "seat.removed": { en: "You are out of the room", zh: "你已离开房间" },
  "seat.unknown": { en: "Seat not found", zh: "找不到座位" },

  yourBoard: { en: "Your board", zh: "你的魔板" },
  undo: { en: "Undo", zh: "撤销" },
  reset: { en: "Reset", zh: "重来" },
  hint: { en: "Hint", zh: "提示" },
  price: { en: { one: "+{count} move", other: "+{count} moves" }, zh: "+{count} 步" },
  hintsLeft: { en: "{count} left", zh: "剩 {count} 次" },
  giveUp: { en: "Give up", zh: "放弃" },
  giveUpTitle: { en: "Give up this puzzle?", zh: "要放弃这道题吗？" },
  giveUpBody: {
    en: "It will score no points. A long solution still scores some.",
    zh: "放弃不得分；只要解出来，步数再多也有分。",
  },
  keepSolve: { en: "Finish", zh: "完成" },
  "keys.move": { en: "Keys: A, B, C move", zh: "快捷键：A、B、C 操作" },
  "keys.undo": { en: "U undo · R reset", zh: "U 撤销 · R 重来" },
  "keys.hint": { en: "H hint", zh: "H 提示" },
  "keys.speak": { en: "G tells a screen reader the board and goal", zh: "G 让读屏软件朗读魔板和目标" },
  matchGoal: {
    en: {
      one: "Match the goal. {count} move is enough.",
      other: "Match the goal. {count} moves are enough.",
    },
    zh: "把魔板变成目标的样子，{count} 步就够。",
  },
  lineSoFar: { en: "So far: {line}", zh: "已走：{line}" },
  pastPar: { en: "Past par. A reset is often the quickest way.", zh: "已超过最少步数，重来往往更快。" },
  hintIs: { en: "Hint: play {move} ({name}).", zh: "提示：走 {move}（{name}）。" },
  solvedIn: {
    en: { one: "Solved in {count} move!", other: "Solved in {count} moves!" },
    zh: "{count} 步解出！",
  },
  tryShorter: {
    en: "Solved in {count}. Reset to look for a shorter way, or finish.",
    zh: "{count} 步解出。可以重来找更短的解法，或点“完成”。",
  },
  banked: { en: "Your best so far stands: {count} points.", zh: "已保留你的最好成绩：{count} 分。" },
  ending: { en: "Ending your round…", zh: "正在结束本轮…" },
  pausedHelp: { en: "The host has paused the game and the clock.", zh: "主持人暂停了游戏，计时也已停止。" },
  spokenRound: {
    en: "Your board: {board}. Goal: {goal}. Par {par}.",
    zh: "你的魔板：{board}。目标：{goal}。最少 {par} 步。",
  },
  spokenMove: {
    en: { one: "Now {board}. {count} move.", other: "Now {board}. {count} moves." },
    zh: "现在是{board}。已用 {count} 步。",
  },

  "outcome.perfect": { en: "Perfect!", zh: "完美！" },
  "outcome.solved": { en: "Solved!", zh: "解出来了！" },
  "outcome.unsolved": { en: "Not this time", zh: "这次没解出" },
  voided: {
    en: "The host voided this round: it counts for nobody.",
    zh: "主持人已作废本轮，所有人都不计分。",
  },

  review: { en: "Review", zh: "复盘" },
  reviewClosed: {
    en: "The solution and your graded moves open at closing time, when nobody can score on this puzzle any more.",
    zh: "截止后，这道题不再计分，届时会公布解法和你每一步的点评。",
  },
  yourLine: { en: "Your line", zh: "你的走法" },
  shortestLine: { en: "A shortest line", zh: "最短解法" },
  betterWay: { en: "A better way", zh: "更好的走法" },
  showBetter: { en: "Show me", zh: "演示" },
  noMoves: { en: "You made no move.", zh: "你一步也没走。" },
  firstSlip: { en: "First slip", zh: "第一次失误" },
  toGoal: { en: "{count} from the goal", zh: "距目标 {count} 步" },
  "review.start": {
    en: "The start. Step forward to compare the two lines.",
    zh: "这是起始局面。逐步前进，对比两种走法。",
  },
  "review.ended": {
    en: "Your line has ended. The shortest one goes on to the goal.",
    zh: "你的走法到此为止，最短解法继续走向目标。",
  },
  "review.best": { en: "{move} was a best move.", zh: "{move} 是最佳走法。" },
  "review.slip": {
    en: {
      one: "{move} wasted {count} move. {better} was better.",
      other: "{move} wasted {count} moves. {better} was better.",
    },
    zh: "走 {move} 多花了 {count} 步，走 {better} 更好。",
  },
  "review.undo": { en: "You took a move back.", zh: "你撤销了一步。" },
  "review.reset": { en: "You started again.", zh: "你从头重来。" },
  "review.hint": { en: "You took a hint.", zh: "你用了一次提示。" },
  "review.left": { en: "{count} to go.", zh: "还差 {count} 步。" },
  "review.reached": { en: "That is the goal.", zh: "到达目标。" },
};

export const t = translator(play);
