import { translator } from "../core/i18n.js";
import { play } from "./play.js";

export const t = translator({
  ...play,
  joinTitle: { en: "Join the game", zh: "加入游戏" },
  yourName: { en: "Your name", zh: "你的名字" },
  join: { en: "Join", zh: "加入" },
  joining: { en: "Joining…", zh: "正在加入…" },
  joinAgain: { en: "Join again", zh: "重新加入" },
  continueAs: { en: "Continue as {name}", zh: "以 {name} 的身份继续" },
  pinHelp: {
    en: "It is on your card, or your teacher can give you one. A personal link needs no PIN.",
    zh: "PIN 码印在你的卡片上，也可以向老师要。使用个人链接则无需 PIN 码。",
  },
  havePin: { en: "I have a PIN", zh: "我有 PIN 码" },
  takenHelp: {
    en: "Choose another name. If that is you, ask the host for a PIN.",
    zh: "请换一个名字。如果那就是你，请向主持人要 PIN 码。",
  },
  nicknameHelp: { en: "No name needed: you will get a nickname.", zh: "无需填写名字，系统会给你一个昵称。" },
  listedNameHelp: {
    en: "Type it as it is on the class list. Others will see a nickname.",
    zh: "请按班级名单上的写法填写。其他人只会看到你的昵称。",
  },
  pickName: { en: "Pick your name", zh: "选择你的名字" },
  findName: { en: "Find your name", zh: "查找你的名字" },
  noSuchName: { en: "No free name matches that.", zh: "没有符合的名字可选。" },
  notListed: { en: "I am not on the list", zh: "名单里没有我" },
  doorLocked: {
    en: "The host has locked this room. Only a player with a PIN can come in.",
    zh: "主持人已锁定房间，只有持 PIN 码的玩家才能进入。",
  },
  doorFinished: {
    en: "This game is over. If you played, a PIN opens your results.",
    zh: "游戏已结束。如果你参加过，可凭 PIN 码查看成绩。",
  },
  noRoom: { en: "No room has this code", zh: "没有这个房间" },
  noRoomHelp: {
    en: "Check the eight digits on the host’s screen. The room may also have been deleted.",
    zh: "请核对主持人屏幕上的八位数字。房间也可能已被删除。",
  },
  enterCode: { en: "Enter a code", zh: "输入房间号" },

  notYou: { en: "Not you?", zh: "不是你？" },
  leaveTitle: { en: "Sign {name} out?", zh: "要让 {name} 退出吗？" },
  leave: { en: "Sign out", zh: "退出" },
  "leave.live": {
    en: "{name} leaves the game and keeps any points. You can then join as yourself.",
    zh: "{name} 将离开游戏，已得的分数会保留。之后你可以用自己的名字加入。",
  },
  "leave.link": {
    en: "The work is saved. {name} can come back with their personal link or PIN.",
    zh: "进度已保存。{name} 可以用个人链接或 PIN 码回来。",
  },
  "leave.pin": {
    en: "The work is saved, but {name} will need a PIN from the teacher to come back to it.",
    zh: "进度已保存，但 {name} 需要向老师要 PIN 码才能回来继续。",
  },

  youAreIn: { en: "You’re in, {name}!", zh: "{name}，欢迎加入！" },
  atTheDoor: { en: "Almost there", zh: "马上就好" },
  inNextRound: { en: "You’re in!", zh: "你已加入！" },
  awaitAdmission: { en: "Waiting for the host to let you in", zh: "等待主持人同意你加入" },
  awaitStart: { en: "Waiting for the host to start", zh: "等待主持人开始" },
  awaitOthers: { en: "Waiting for the others", zh: "等待其他玩家" },
  awaitNextRound: { en: "The host starts the next round", zh: "等待主持人开始下一轮" },
  awaitResults: { en: "The final results come next", zh: "即将公布最终成绩" },
  awaitReveal: { en: "Watch the big screen for your place", zh: "请看大屏幕，名次即将揭晓" },
  tryMoves: { en: "Try the three moves", zh: "试试三种操作" },
  tryMovesHelp: {
    en: "Nothing counts here. A and B keep each column together; only C breaks columns up.",
    zh: "这里不计分。A 和 B 不会拆散任何一列，只有 C 会。",
  },
  howItScores: { en: "How it scores", zh: "计分规则" },
  "rule.timed": {
    en: { one: "One round of {time}.", other: "{count} rounds of {time} each." },
    zh: "共 {count} 轮，每轮 {time}。",
  },
  "rule.untimed": {
    en: { one: "One round, with no clock.", other: "{count} rounds, with no clock." },
    zh: "共 {count} 轮，不计时。",
  },
  "rule.par": {
    en: "Par is the fewest moves that reach the goal. It earns 1,000 points; more moves earn less.",
    zh: "用最少步数到达目标得 1,000 分，步数越多得分越少。",
  },
  "rule.tiebreak.none": { en: "Speed earns nothing, so think first.", zh: "速度不加分，想好再走。" },
  "rule.tiebreak.time": { en: "On equal points, the faster player wins.", zh: "同分时，用时少的获胜。" },
  "rule.undo.counted": { en: "An undo or a reset counts as one move.", zh: "撤销或重来各算一步。" },
  "rule.undo.free": { en: "Undo and reset are free.", zh: "撤销和重来不计步数。" },
  "rule.undo.off": { en: "No move can be taken back.", zh: "不能撤销或重来。" },
  "rule.hints": { en: "A hint counts as two moves.", zh: "每次提示算两步。" },
  "rule.noHints": { en: "There are no hints.", zh: "没有提示。" },

  begin: { en: "Start round 1", zh: "开始第 1 轮" },
  nextRound: { en: "Next round", zh: "下一轮" },
  seeResults: { en: "See my results", zh: "查看我的成绩" },
  closes: { en: "Closing time: {time}", zh: "截止时间：{time}" },
  closed: { en: "This room is closed, so no more rounds can be played.", zh: "房间已关闭，不能再继续答题。" },
  comeBack: {
    en: "You can stop, and come back to this link in the same browser.",
    zh: "可以随时停下，之后用同一个浏览器打开此链接继续。",
  },

  frozenHelp: {
    en: "Frozen: newer points stay hidden until the host reveals them.",
    zh: "已封榜：之后的得分要等主持人揭晓。",
  },
  season: { en: "Season", zh: "赛季" },
  gameCount: { en: "{count} games", zh: "共 {count} 场" },
  finalResult: { en: "Final result", zh: "最终成绩" },
  youWon: { en: "First place!", zh: "第一名！" },
  allDone: { en: "Finished", zh: "已结束" },
  placeOf: { en: "{rank} of {players}", zh: "{rank} / {players}" },
  whichRound: { en: "Round to review", zh: "选择要复盘的轮次" },
  stayForMore: {
    en: "Keep this page open, and you are in the next game too.",
    zh: "保持此页面打开，下一场会自动加入。",
  },
  noRounds: { en: "You played no round in this game.", zh: "你没有参加这场游戏的任何一轮。" },

  invite: { en: "Let friends scan the code, or send them the link.", zh: "让朋友扫码，或把链接发给他们。" },
  startRace: {
    en: { one: "Start on my own", other: "Start with {count} players" },
    zh: "开始比赛（{count} 人）",
  },
  nextRoundNow: { en: "Start it now", zh: "立即开始" },
  rematch: { en: "Rematch", zh: "再来一场" },
});
