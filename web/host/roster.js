/** @import { Roster } from "../core/answers.js" */
/** @import { LiveRoom } from "./room.js" */
/** @import { Sheet } from "./sheet.js" */
import { errorText } from "../core/api.js";
import { toast } from "../core/feedback.js";
import { html, nothing } from "../core/lit.js";
import { t } from "../messages/host.js";
import { teamName } from "../standings/team-look.js";
import { Pager } from "../teacher/pager.js";
import { closeSheet } from "./sheet.js";

const TYPING_PAUSE_MS = 350;

/**
 * Previews a class list as it is pasted or chosen, and saves exactly what was previewed.
 * @param {LiveRoom} room
 * @returns {Sheet}
 */
export function rosterSheet(room) {
  const pager = new Pager(100);
  /** @type {{source: string | Blob, preview?: Roster, failure?: unknown}} */
  let list = { source: "" };
  let timer = 0;

  /** @param {string | Blob} source @param {number} delayMs */
  const read = (source, delayMs) => {
    /** @type {typeof list} */
    const next = { source };
    list = next;
    clearTimeout(timer);
    room.changed();
    if (!source) return;
    timer = setTimeout(async () => {
      try {
        next.preview = await room.call("roster?preview=true", source);
      } catch (error) {
        next.failure = error;
      }
      room.changed();
    }, delayMs);
  };
  /** @param {Event & {target: HTMLTextAreaElement}} event */
  const type = ({ target }) => read(target.value.trim() && target.value, TYPING_PAUSE_MS);
  /** @param {Event & {target: HTMLInputElement}} event */
  const upload = ({ target }) => {
    if (target.files?.[0]) read(target.files[0], 0);
    // So that choosing the same file again, once corrected, reads it again.
    target.value = "";
  };
  const save = async () => {
    try {
      await room.call("roster", list.source);
      closeSheet();
      toast(t("rosterSaved"));
    } catch (error) {
      list.failure = error;
    }
    room.seats.expire({ now: true });
  };

  const view = () => {
    const players = list.preview?.players ?? [];
    return html`
      <div class="grid roster">
        <div class="stack tight">
          <label class="field">
            <span class="label">${t("rosterPaste")}</span>
            <textarea class="input" rows="8" spellcheck="false" placeholder=${t("rosterExample")} @input=${type}></textarea>
          </label>
          <label class="button file-button">
            ${t("rosterFile")}
            <input class="visually-hidden" type="file" accept=".csv,.tsv,.txt,.xlsx" @change=${upload}>
          </label>
        </div>
        <div class="stack tight">
          <p class="label" role="status">
            ${list.source instanceof File ? `${list.source.name} · ` : nothing}${list.preview ? t("pupilCount", { count: players.length }) : t("preview")}
          </p>
          ${list.failure ? html`<p class="notice bad" role="alert">${errorText(list.failure)}</p>` : nothing}
          ${list.preview ? previewList(pager.slice(players)) : list.failure ? nothing : html`<p class="empty small">${t(list.source ? "loading" : "previewHelp")}</p>`}
          ${pager.view(players.length, room.changed)}
        </div>
      </div>
      <div class="row end roster-save">
        <p class="help roster-note">${t("rosterReplaces")}</p>
        <button type="button" class="button primary" ?disabled=${!list.preview} @click=${save}>${t("rosterSave")}</button>
      </div>`;
  };
  return { title: t("roster"), wide: true, view };
}

/** @param {Roster["players"]} players */
function previewList(players) {
  return html`
    <ul class="plain-list roster-preview" tabindex="0" aria-label=${t("preview")}>
      ${players.map(({ name, team }) => html`<li><bdi>${name}</bdi> <bdi class="muted">${team && teamName(team)}</bdi></li>`)}
    </ul>`;
}
