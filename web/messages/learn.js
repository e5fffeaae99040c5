import { translator } from "../core/i18n.js";
import { play } from "./play.js";

export const t = translator({
  ...play,
  learn: { en: "Learn in a minute", zh: "一分钟学会" },
  lessonOf: { en: "{step}/{steps} · {title}", zh: "{step}/{steps} · {title}" },
  continue: { en: "Continue", zh: "继续" },
  skip: { en: "Skip", zh: "跳过" },
  lost: {
    en: "Not the shortest way. Press Reset and try again.",
    zh: "这不是最短的走法。点“重来”再试一次。",
  },
  "swap.title": { en: "Swap the rows", zh: "上下交换" },
  "swap.ask": {
    en: "Press A to make the big board look like the goal.",
    zh: "按 A，把大魔板变成目标的样子。",
  },
  "swap.done": { en: "A swaps the top and bottom rows.", zh: "A 会交换上下两排。" },
  "shift.title": { en: "Shift right", zh: "整体右移" },
  "shift.ask": { en: "Press B, and watch the last column.", zh: "请按 B，注意看最右边那一列。" },
  "shift.done": {
    en: "B moves every column right. The last comes round to the front.",
    zh: "B 让每一列右移一格，最右一列绕回最左边。",
  },
  "turn.title": { en: "Turn the centre", zh: "中间旋转" },
  "turn.ask": { en: "Press C, and watch the middle four tiles.", zh: "请按 C，注意看中间四块。" },
  "turn.done": {
    en: "C turns them clockwise. Only C breaks columns up.",
    zh: "C 让它们顺时针转一格。只有 C 会拆散一列。",
  },
  "columns.title": { en: "Read the columns", zh: "看懂列" },
  "columns.ask": {
    en: "1 and 8 still share a column, as every pair does. So no C: which two moves?",
    zh: "1 和 8 仍在同一列，其他各对也是，所以不用 C。该走哪两步？",
  },
  "columns.done": { en: "Yes! A and B always keep columns together.", zh: "没错！A 和 B 永远不会拆散一列。" },
  "solve.title": { en: "Your first solve", zh: "第一道题" },
  "solve.ask": {
    en: "Two moves. Which columns stay whole? Get them to the edges first.",
    zh: "两步就够。哪两列没被拆散？先把它们移到两边。",
  },
  "solve.done": {
    en: "Solved at par! In a game that is 1,000 points.",
    zh: "用最少步数解出！在比赛中可得 1,000 分。",
  },
  ready: { en: "You’re ready", zh: "你学会了" },
  "takeaway.par": {
    en: "Par is the fewest moves that reach the goal. The closer you come to it, the more you score.",
    zh: "每道题都有最少步数，越接近它，得分越高。",
  },
  "takeaway.columns": {
    en: "Follow the columns, not single tiles. A and B keep them together; C makes new ones.",
    zh: "盯住列，而不是单个方块：A 和 B 保持每一列不散，C 会组成新的列。",
  },
  "takeaway.reset": {
    en: "Lost? A reset beats undoing step by step.",
    zh: "走乱了？重来比一步步撤销更划算。",
  },
  toPractice: { en: "Start practising", zh: "开始练习" },
  toDaily: { en: "Try the daily puzzle", zh: "试试每日一题" },
  again: { en: "Go through it again", zh: "再学一遍" },
});
