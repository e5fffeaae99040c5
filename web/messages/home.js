import { translator } from "../core/i18n.js";
import { common } from "./common.js";

export const t = translator({
  ...common,
  headline: { en: "Eight tiles.\nThree moves. One goal.", zh: "八个方块，\n三种操作，一个目标。" },
  pitch: {
    en: "Find the shortest way there, on your own or against the whole class.",
    zh: "找出最短的路线。可以自己练，也可以和全班比一比。",
  },
  join: { en: "Join", zh: "加入" },
  badCode: { en: "A room code has eight digits.", zh: "房间号是八位数字。" },
  unknownCode: {
    en: "No room has this code. Check the digits on the host’s screen.",
    zh: "没有这个房间，请核对主持人屏幕上的数字。",
  },
  resume: { en: "Back to your game as {name}", zh: "以 {name} 的身份回到游戏" },
  seeReview: { en: "Results and review for {name}", zh: "查看 {name} 的成绩和复盘" },
  alone: { en: "On your own", zh: "自己玩" },
  together: { en: "With others", zh: "一起玩" },
  learn: { en: "Learn in a minute", zh: "一分钟学会" },
  learnHelp: { en: "Each move, then your first solve.", zh: "认识三种操作，解出第一道题。" },
  practice: { en: "Practice", zh: "练习" },
  practiceHelp: { en: "Endless, with every move graded.", zh: "题目无限，每一步都有点评。" },
  daily: { en: "Daily puzzle", zh: "每日一题" },
  dailyHelp: { en: "The same for everyone. One try.", zh: "所有人同一道题，只有一次机会。" },
  race: { en: "Race friends", zh: "和朋友比赛" },
  raceHelp: { en: "Share a link and play three quick rounds.", zh: "分享链接，快速比三轮。" },
  raceTitle: { en: "Race", zh: "好友赛" },
  host: { en: "Host a class", zh: "主持课堂" },
  hostHelp: { en: "A lesson, a contest or homework. No account.", zh: "上课、比赛或布置作业，无需账号。" },
  explore: { en: "Explorer", zh: "解法探索" },
  exploreHelp: {
    en: "Solve any pair, and see how the search works.",
    zh: "求解任意两个魔板，看看搜索的过程。",
  },
  reserved: {
    en: "On this server only teachers can host a class or open a race. If you are one, open the teacher link that the server prints when it starts.",
    zh: "在这台服务器上，只有老师可以主持课堂或发起比赛。如果你是老师，请打开服务器启动时显示的教师链接。",
  },
});
