import { translator } from "../core/i18n.js";
import { teacher } from "./teacher.js";

export const t = translator({
  ...teacher,
  print: { en: "Print", zh: "打印" },
  toRoom: { en: "Back to the room", zh: "返回房间" },
  present: { en: "Took part", zh: "参加" },
  meanPoints: { en: "Mean points", zh: "平均分" },
  members: { en: "Members", zh: "人数" },
  unfinished: {
    en: "This game is not over. The report holds the rounds that have ended so far.",
    zh: "游戏尚未结束，成绩单只包含已结束的轮次。",
  },
  nobody: { en: "Nobody has joined this room.", zh: "还没有人加入这个房间。" },
  legend: {
    en: "Each round shows points (moves). Points are 1000 × par ÷ moves.  × not solved;  * used a hint;  – not played.",
    zh: "每轮显示“得分（步数）”，得分 = 1000 × 最少步数 ÷ 步数。× 未解出；* 用过提示；– 未参加。",
  },
  marksPart: { en: "Marks, part {part}", zh: "成绩表，第 {part} 部分" },
  byRound: { en: "Round by round", zh: "各轮情况" },
  roundOutcome: {
    en: "{solved} of {played} solved it, {atPar} at par.",
    zh: "{played} 人中 {solved} 人解出，{atPar} 人用了最少步数。",
  },
  cardsHelp: {
    en: "Cut them out and hand each pupil their own. They scan the code, or go to the address and type the room code, their name and the PIN. Keep this page off the projector.",
    zh: "剪开后发给每名学生。学生扫码即可加入，也可以打开网址，输入房间号、名字和 PIN 码。请勿投影此页。",
  },
  cardsWorkOnce: {
    en: "In this room pupils can simply pick their name, and a card works once. Keep this page off the projector.",
    zh: "在这个房间里，学生直接选择自己的名字即可，每张卡只能使用一次。请勿投影此页。",
  },
  codesLoading: {
    en: "The QR codes are still loading. Try again in a moment.",
    zh: "二维码还在加载，请稍后再试。",
  },
  noCards: {
    en: "There are no cards yet. Go back to the room and add a class list.",
    zh: "还没有入场卡。请返回房间添加班级名单。",
  },
});
