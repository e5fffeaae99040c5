/** @import { Message } from "../core/i18n.js" */

/**
 * Errors that arise in the browser, by their `reason`. `{0}`, `{1}`… stand for their `args`.
 * @type {Record<string, Message>}
 */
export const errorMessages = {
  network: {
    en: "The server cannot be reached. Check your connection and try again.",
    zh: "无法连接服务器。请检查网络后重试。",
  },
  timeout: { en: "The server took too long to answer. Try again.", zh: "服务器响应超时，请重试。" },
  bad_answer: {
    en: "The server is not answering properly (status {0}). Try again in a moment.",
    zh: "服务器响应异常（状态码 {0}），请稍后重试。",
  },
  unexpected: {
    en: "Something went wrong. Reload the page and try again.",
    zh: "出了点问题，请刷新页面后重试。",
  },
};
