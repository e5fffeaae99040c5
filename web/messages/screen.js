import { translator } from "../core/i18n.js";
import { common } from "./common.js";

export const t = translator({
  ...common,
  lobby: { en: "Waiting to start", zh: "等待开始" },
  reviewOf: { en: "Review of round {round}", zh: "第 {round} 轮回顾" },
  finished: { en: "Final standings", zh: "最终排名" },
  revealing: { en: "And the winner is…", zh: "冠军会是谁…" },
  selfPaced: { en: "Self-paced game", zh: "自主练习" },
  frozenHelp: { en: "Standings as before the freeze", zh: "显示的是封榜前的排名" },

  showCode: { en: "Show code", zh: "显示房间号" },
  hideCode: { en: "Hide code", zh: "隐藏房间号" },
  fullScreen: { en: "Full screen", zh: "全屏" },

  howToPlay: { en: "Reach the goal in as few moves as you can.", zh: "用尽量少的步数拼出目标。" },
  speedIsFree: { en: "Speed earns no points, so think first.", zh: "速度不加分，先想再走。" },
  speedBreaksTies: { en: "Time only breaks ties.", zh: "用时只在同分时才比较。" },
  ownBoards: { en: "Everyone has a board of their own", zh: "每个人的题目都不一样" },
  ownBoardsHelp: {
    en: "Each has a par of {par}. Look at your device.",
    zh: "每道题最少 {par} 步，请看自己的设备。",
  },
  ownPace: { en: "Everyone plays at their own pace.", zh: "每个人按自己的节奏完成。" },
  latestSolves: { en: "Just solved", zh: "刚刚解出" },
  noSolves: { en: "Nobody yet", zh: "还没有人" },

  noSuchRoom: { en: "No such room", zh: "找不到这个房间" },
});
