import { download } from "../core/api.js";
import { complain } from "../core/feedback.js";
import { button } from "../core/widgets.js";
import { t } from "../messages/teacher.js";
import { hostToken } from "./access.js";

/**
 * @param {string} code
 * @param {string} route after the room's own path
 * @param {string} file the end of the saved file's name
 * @param {string} label
 */
export function downloadButton(code, route, file, label) {
  const save = () =>
    download(`/api/rooms/${code}/${route}`, `magic-board-${code}-${file}`, hostToken(code)).catch(complain);
  return button(label, save, { symbol: "download" });
}

/** @param {string} code */
export function resultDownloads(code) {
  return [
    downloadButton(code, "results.csv", "results.csv", t("downloadCsv")),
    downloadButton(code, "results", "results.json", t("downloadJson")),
  ];
}
