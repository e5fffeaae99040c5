/** The state of the line to the server, and what to do about it. */
export const connection = {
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
    en: "The host removed this seat or moved it to another device, or you signed out. You can ask to join again.",
    zh: "主持人移除了这个座位或把它换到了其他设备，也可能是你已退出。你可以重新申请加入。",
  },
};
