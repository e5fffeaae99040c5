import { translator } from "../core/i18n.js";
import { play } from "./play.js";

export const t = translator({
  ...play,
  daily: { en: "Daily puzzle", zh: "每日一题" },
  dailyHelp: {
    en: "Everyone gets the same puzzle and one try, with no hints. Take your time: only moves count.",
    zh: "所有人同一道题，只有一次机会，没有提示。慢慢想，只比步数。",
  },

  playToday: { en: "Play today’s puzzle", zh: "开始今天的题" },
  carryOn: { en: "Carry on", zh: "继续" },
  opensAt: { en: "Solution and next puzzle: {time}", zh: "公布解法并更新题目：{time}" },
  streak: { en: "Streak", zh: "连续天数" },
  streakOf: {
    en: { one: "Streak: {count} day", other: "Streak: {count} days" },
    zh: "已连续解出 {count} 天",
  },
  share: { en: "Copy result to share", zh: "复制成绩去分享" },
  shareTitle: { en: "Magic Board {day}", zh: "魔板每日一题 {day}" },
  shareSolved: { en: "{moves} moves, par {par}", zh: "{moves} 步解出，最少 {par} 步" },
  shareUnsolved: { en: "Par {par} beat me", zh: "最少 {par} 步，我没解出来" },
  solvedBy: { en: "{solved} of {players} solved it", zh: "{players} 人参加，{solved} 人解出" },
  beFirst: { en: "Nobody has solved it yet today.", zh: "今天还没有人解出。" },
  nobodySolved: { en: "Nobody solved this one.", zh: "这道题没有人解出。" },
  pastDays: { en: "Past days", zh: "往期" },
  noPastDays: {
    en: "From tomorrow, earlier puzzles are here with their solutions.",
    zh: "从明天起，这里会列出往期题目和解法。",
  },
  solution: { en: "Solution", zh: "解法" },
  backToToday: { en: "Back to today", zh: "回到今天" },
});
