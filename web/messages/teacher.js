import { translator } from "../core/i18n.js";
import { common } from "./common.js";

/** Words that the teacher's pages share. */
export const teacher = {
  ...common,
  yourRooms: { en: "Your rooms", zh: "我的房间" },
  total: { en: "Total", zh: "总分" },
  absent: { en: "Absent", zh: "缺席" },
  voided: { en: "Void", zh: "已作废" },
  report: { en: "Report", zh: "成绩单" },
  cards: { en: "Join cards", zh: "入场卡" },
  downloadCsv: { en: "Spreadsheet (CSV)", zh: "表格（CSV）" },
  downloadJson: { en: "JSON", zh: "JSON" },
  delete: { en: "Delete", zh: "删除" },
  deleteTitle: { en: "Delete “{room}”?", zh: "删除“{room}”？" },
  deleteBody: {
    en: "Its names, moves and marks are erased for good. Download the report first if you need it.",
    zh: "房间里的名字、操作记录和成绩将被永久清除。如有需要，请先下载成绩单。",
  },
  notFromHome: {
    en: "Pupils cannot reach this server from home: {address} works only on this network. Set this as classwork, or run Magic Board at a public address.",
    zh: "学生在家无法访问这台服务器：{address} 只在当前网络内有效。请改为课堂作业，或把魔板部署到公网地址。",
  },
  noAccessTitle: { en: "This room does not open here", zh: "无法在这里打开这个房间" },
  noAccessBody: {
    en: "It was deleted, or it was set up in another browser. Use that browser, its private host link, or the teacher link that the server prints when it starts.",
    zh: "房间已被删除，或是在别的浏览器里创建的。请使用那个浏览器、它的主持人专用链接，或服务器启动时显示的教师链接。",
  },
};

export const t = translator(teacher);
