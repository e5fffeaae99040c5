import { translator } from "../core/i18n.js";
import { common } from "./common.js";

export const t = translator({
  ...common,
  players: { en: "Players", zh: "玩家" },
  nobodyYet: { en: "Nobody has joined yet.", zh: "还没有人加入。" },
  firstPage: { en: "First page", zh: "第一页" },
  roundShort: { en: "R{round}", zh: "{round}轮" },
  "progress.playing": { en: "Moves: {moves}, par {par}", zh: "已走 {moves} 步，最少 {par} 步" },
  "progress.par": { en: "Solved at par, {par}", zh: "以最少的 {par} 步解出" },
  "progress.solved": { en: "Solved in {moves}, par {par}", zh: "用 {moves} 步解出，最少 {par} 步" },
  "progress.unsolved": { en: "Not solved. Moves: {moves}", zh: "未解出，走了 {moves} 步" },
  legendMoves: { en: "moves / par", zh: "步数 / 最少步数" },
  legendPar: { en: "at par", zh: "最少步数解出" },
  legendSolved: { en: "solved", zh: "已解出" },

  moreTeams: {
    en: { one: "and {count} more team", other: "and {count} more teams" },
    zh: "还有 {count} 支队伍",
  },

  podium: { en: "Podium", zh: "领奖台" },
  andMore: { en: "and {count} more", zh: "还有 {count} 人" },
  andOthers: { en: "and many more", zh: "还有很多人" },
  notRevealed: { en: "Not revealed yet", zh: "尚未揭晓" },
  nobodyScored: { en: "Nobody scored in this game.", zh: "本局没有人得分。" },
  beforeFreeze: { en: "As they stood before the freeze", zh: "封榜前的排名" },
  revealedSoFar: { en: "Final places, from the bottom up", zh: "最终名次，从后往前揭晓" },

  voided: { en: "This round counts for nobody.", zh: "本轮作废，不计分。" },
  debriefFrozen: {
    en: "How the class did stays secret while the standings are frozen.",
    zh: "封榜期间，本轮的成绩暂不公开。",
  },
  replays: { en: "Solutions, side by side", zh: "解法对比" },
  personalBoards: {
    en: "Everyone had a board of their own.",
    zh: "每个人的题目都不一样。",
  },
  reachedPar: { en: "Reached par", zh: "达到最少步数" },
  outOf: { en: "of {total}", zh: "/ {total} 人" },
  nobodyAtPar: { en: "Nobody found a shortest way this time.", zh: "这一轮没有人找到最短解法。" },
  spread: { en: "Moves taken", zh: "步数分布" },
  orMore: { en: "{moves}+", zh: "{moves}+" },
  unsolved: { en: "Not solved", zh: "未解出" },
  nobodyPlayed: { en: "Nobody played this round.", zh: "这一轮没有人参加。" },
  commonSlip: { en: "Most common first slip", zh: "最常见的第一处失误" },
  slipBoard: { en: "From here", zh: "从这里" },
  slipPlayed: { en: "{count} played", zh: "{count} 人走了" },
  slipBetter: { en: "Better", zh: "更好的是" },

  joinAt: { en: "Join at", zh: "打开网址" },
  withCode: { en: "with the code", zh: "输入房间号" },
  roomLocked: { en: "Locked: no new players", zh: "已锁定，不再接受新玩家" },
});
