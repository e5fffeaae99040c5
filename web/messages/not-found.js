import { translator } from "../core/i18n.js";
import { common } from "./common.js";

export const t = translator({
  ...common,
  title: { en: "No page here", zh: "找不到这个页面" },
  help: {
    en: "No number of moves leads to this address. Check the link, or join with your room code from the home page.",
    zh: "无论走多少步都到不了这个地址。请核对链接，或回到首页输入房间号加入。",
  },
  joinRoom: { en: "Join room {code}", zh: "加入房间 {code}" },
});
