import { translator } from "../core/i18n.js";

/** Words that several pages share. Each page's catalogue spreads these into its own. */
export const common = {
  appName: { en: "Magic Board", zh: "魔板" },
  otherLanguage: { en: "中文", zh: "English" },
  useDark: { en: "Use the dark theme", zh: "切换到深色主题" },
  useLight: { en: "Use the light theme", zh: "切换到浅色主题" },
  labelled: { en: "{label}: {text}", zh: "{label}：{text}" },
  cancel: { en: "Cancel", zh: "取消" },
  close: { en: "Close", zh: "关闭" },

  back: { en: "Back", zh: "返回" },
  home: { en: "Home", zh: "首页" },
  tryAgain: { en: "Try again", zh: "重试" },
  notLoaded: { en: "That did not load", zh: "加载失败" },
  loading: { en: "Loading…", zh: "加载中…" },
  copyLink: { en: "Copy link", zh: "复制链接" },
  copied: { en: "Copied", zh: "已复制" },
  copyFailed: {
    en: "This browser would not copy. Select the text and copy it yourself.",
    zh: "浏览器不允许复制，请选中文字后手动复制。",
  },

  board: { en: "Board", zh: "魔板" },
  startBoard: { en: "Start", zh: "起始" },
  goal: { en: "Goal", zh: "目标" },
  par: { en: "Par", zh: "最少步数" },
  parOf: { en: "Par {par}", zh: "最少 {par} 步" },
  moves: { en: "Moves", zh: "步数" },
  points: { en: "Points", zh: "得分" },
  rank: { en: "Rank", zh: "名次" },
  name: { en: "Name", zh: "名字" },
  team: { en: "Team", zh: "队伍" },
  roomCode: { en: "Room code", zh: "房间号" },
  standings: { en: "Standings", zh: "排行榜" },
  solved: { en: "Solved", zh: "已解出" },
  paused: { en: "Paused", zh: "已暂停" },
  teams: { en: "Teams", zh: "队伍" },
  numberedTeam: { en: "Team {name}", zh: "第 {name} 队" },
  roomNamed: { en: "Room {code}", zh: "房间 {code}" },
  round: { en: "Round {round}", zh: "第 {round} 轮" },
  roundCount: { en: { one: "{count} round", other: "{count} rounds" }, zh: "共 {count} 轮" },
  nextRoundIn: { en: "Next round in", zh: "距下一轮还有" },
  resultsIn: { en: "Final results in", zh: "距最终成绩还有" },
  overtime: { en: "Extra time", zh: "额外时间" },
  roundOf: { en: "Round {round} of {rounds}", zh: "第 {round} 轮，共 {rounds} 轮" },
  moveCount: { en: { one: "{count} move", other: "{count} moves" }, zh: "{count} 步" },
  pointCount: { en: { one: "{count} point", other: "{count} points" }, zh: "{count} 分" },
  playerCount: { en: { one: "{count} player", other: "{count} players" }, zh: "{count} 名玩家" },

  boardRows: { en: "top row {top}, bottom row {bottom}", zh: "上排 {top}，下排 {bottom}" },
  sandbox: { en: "Board to try the moves on", zh: "试玩用的魔板" },
  movePad: { en: "Moves", zh: "操作" },
  moveA: { en: "Swap rows", zh: "上下交换" },
  moveB: { en: "Shift right", zh: "整体右移" },
  moveC: { en: "Turn centre", zh: "中间旋转" },
  suggested: { en: "(hint)", zh: "（提示）" },
  replayFirst: { en: "Back to the start", zh: "回到起始" },
  replayPrevious: { en: "Previous move", zh: "上一步" },
  replayNext: { en: "Next move", zh: "下一步" },
  replayPlay: { en: "Play", zh: "播放" },
  replayPause: { en: "Pause", zh: "暂停" },
  replayMove: { en: " (move {step})", zh: "（第 {step} 步）" },
  replayBest: { en: " (move {step}, on a shortest path)", zh: "（第 {step} 步，在最短路线上）" },
  replaySlip: {
    en: {
      one: " (move {step}, wasted {count} move)",
      other: " (move {step}, wasted {count} moves)",
    },
    zh: "（第 {step} 步，多走了 {count} 步）",
  },

  qrCode: { en: "QR code of the link", zh: "链接的二维码" },
  qrFailed: { en: "No QR code yet. Type the address instead.", zh: "二维码暂时无法显示，请手动输入网址。" },
  joinAddress: { en: "Address for players", zh: "玩家访问的地址" },
  joinAddressHelp: {
    en: "If phones cannot open the link, try another address.",
    zh: "如果手机打不开链接，请换一个地址。",
  },
  noAddress: {
    en: "Only this computer can reach the server. To let phones join, connect it to a network and start the server without --bind.",
    zh: "目前只有这台电脑能访问服务器。要让手机加入，请连接网络，并在启动服务器时去掉 --bind。",
  },

  online: { en: "Online", zh: "在线" },
  offline: { en: "Offline", zh: "离线" },
  connecting: { en: "Connecting", zh: "连接中" },
  notConnected: { en: "Not connected", zh: "未能连接" },
  notSent: {
    en: "Not connected, so nothing was changed. Try again in a moment.",
    zh: "尚未连接，操作没有生效，请稍后重试。",
  },
  useHere: { en: "Play here", zh: "在这里继续" },
  "connection.reconnecting": { en: "Connection lost. Reconnecting…", zh: "连接已断开，正在重连…" },
  "connection.offline": {
    en: "Cannot reach the server. Check the Wi-Fi; this page keeps trying.",
    zh: "无法连接服务器。请检查 Wi-Fi，页面会自动重试。",
  },
  "connection.busy": {
    en: "The server is busy. This page keeps trying.",
    zh: "服务器繁忙，页面会自动重试。",
  },
  "connection.cannot_save": {
    en: "The server cannot save right now; its disk may be full. Keep this page open: it keeps trying.",
    zh: "服务器暂时无法保存，可能是磁盘已满。请不要关闭页面，它会自动重试。",
  },
  "connection.room_unreadable": {
    en: "The server cannot read this room’s stored data. Tell whoever runs the server.",
    zh: "服务器无法读取这个房间的数据，请告知服务器管理员。",
  },
  "connection.server_full": {
    en: "The server is full. This page keeps trying.",
    zh: "服务器已满，页面会自动重试。",
  },
  "connection.too_many_wrong_codes": {
    en: "Too many wrong room codes came from your network. This page keeps trying.",
    zh: "你所在的网络输错房间号的次数太多，页面会自动重试。",
  },
  "connection.blocked": {
    en: "This network blocks WebSockets, which live play needs. Try another network, or ask whoever runs this one.",
    zh: "当前网络屏蔽了实时游戏所需的 WebSocket。请换一个网络，或联系网络管理员。",
  },
  "connection.unknown": {
    en: "This room is gone, or this link no longer opens it. Check the code or link.",
    zh: "房间不存在，或链接已失效。请核对房间号或链接。",
  },
  "connection.replaced": {
    en: "Your seat is now open in another tab or on another device.",
    zh: "你的座位已在其他标签页或设备上打开。",
  },
  "connection.removed": {
    en: "You are no longer in this room. You can ask to join again.",
    zh: "你已不在这个房间，可以重新申请加入。",
  },
};

export const t = translator(common);
