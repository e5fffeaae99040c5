import { translator } from "../core/i18n.js";
import { play } from "./play.js";

export const t = translator({
  ...play,
  practice: { en: "Practice", zh: "练习" },
  practiceHelp: {
    en: "Endless puzzles with no clock. Undo is free, and every move is graded afterwards.",
    zh: "题目无限，不计时。撤销不计步数，做完后每一步都有点评。",
  },

  levels: { en: "Levels", zh: "难度" },
  starter: { en: "Starter", zh: "入门" },
  easy: { en: "Easy", zh: "简单" },
  medium: { en: "Medium", zh: "中等" },
  hard: { en: "Hard", zh: "困难" },
  expert: { en: "Expert", zh: "专家" },
  random: { en: "Random", zh: "随机" },
  parRange: { en: "Par {minPar}–{maxPar}", zh: "最少 {minPar}–{maxPar} 步" },
  anyPair: { en: "Any two boards", zh: "任意两个魔板" },
  puzzleTitle: { en: "{level} · puzzle {number}", zh: "{level} · 第 {number} 题" },
  secondTry: { en: "Another try", zh: "再试一次" },
  nextPuzzle: { en: "Next puzzle", zh: "下一题" },
  retry: { en: "Retry", zh: "重做" },
  statistics: { en: "Your statistics", zh: "你的统计" },
  noStatistics: {
    en: "Finish a puzzle, and your chart starts here. It is kept in this browser only.",
    zh: "做完一道题，这里就会出现你的图表。数据只保存在这个浏览器里。",
  },
  played: { en: "Played", zh: "已做" },
  atPar: { en: "Perfect", zh: "满分" },
  efficiencyByPar: { en: "Efficiency by par", zh: "各难度的效率" },
  efficiencyHelp: {
    en: "Par ÷ your moves, on average. An unsolved puzzle counts as 0; retries do not count.",
    zh: "效率是“最少步数 ÷ 你的步数”的平均值。未解出记为 0，重做不计入。",
  },
  puzzleCount: { en: { one: "{count} puzzle", other: "{count} puzzles" }, zh: "{count} 题" },
});
