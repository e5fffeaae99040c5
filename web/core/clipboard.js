import { t } from "../messages/common.js";
import { toast, topLayer } from "./feedback.js";

/**
 * Copies text and says whether that worked. Call it straight from a click.
 * navigator.clipboard is missing on plain HTTP, which is what a classroom has.
 * @param {string} text
 */
export function copyText(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), {
    className: "visually-hidden",
    readOnly: true,
    value: text,
  });
  field.style.position = "fixed";
  field.style.top = "0";
  topLayer().append(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  if (copied) toast(t("copied"));
  else toast(t("copyFailed"), "bad");
  return copied;
}
