/** @import { ServerInfo } from "../core/answers.js" */
/** @import { Draft } from "./presets.js" */
import { html, live, nothing } from "../core/lit.js";
import { segmented } from "../core/widgets.js";
import { t } from "../messages/host-setup.js";
import { homeWarning } from "../teacher/home-warning.js";
import { localTime, ROUND_SECONDS } from "./presets.js";
import { roundEditor } from "./round-editor.js";

/** @typedef {(change: Partial<Draft>) => void} Edit */
/** @typedef {Event & {target: HTMLInputElement}} Typed */

const OPTIONS = /** @type {const} */ ({
  pace: ["pace.host", "pace.auto", "pace.self"],
  boards: ["boards.same", "boards.personal"],
  undo: ["undo.counted", "undo.free", "undo.off"],
  lateJoin: ["lateJoin.ask", "lateJoin.open"],
  tiebreak: ["tiebreak.none", "tiebreak.time"],
});

/**
 * @param {Draft} draft
 * @param {Edit} edit
 * @param {ServerInfo} server
 */
export function basicFields(draft, edit, server) {
  const alone = draft.pace === "self";
  const closing = html`
    <label class="field">
      <span class="label">${t("closesAt", { zone: Intl.DateTimeFormat().resolvedOptions().timeZone })}</span>
      <input class="input" type="datetime-local" name="closesAt" min=${localTime(new Date())} max="9999-12-31T23:59"
        ?required=${draft.boards === "same"} .value=${live(draft.closesAt)}
        @input=${(/** @type {Typed} */ { target }) => edit({ closesAt: target.value })}>
    </label>`;

  return html`
    <div class="grid">
      <label class="field">
        <span class="label">${t("title")}</span>
        <input class="input" name="title" maxlength="60" placeholder=${t("titleExample")} .value=${live(draft.title)}
          @input=${(/** @type {Typed} */ { target }) => edit({ title: target.value })}>
      </label>
      ${alone ? closing : nothing}
    </div>
    ${alone ? homeWarning(server) : nothing}`;
}

/**
 * @param {Draft} draft
 * @param {Edit} edit
 * @param {ServerInfo} server
 */
export function deeperFields(draft, edit, server) {
  const alone = draft.pace === "self";
  /** @param {string} value the other settings follow to what suits that pace */
  const setPace = (value) => {
    const pace = /** @type {Draft["pace"]} */ (value);
    const roundSeconds = pace === "self" ? undefined : (draft.roundSeconds ?? ROUND_SECONDS);
    edit({ pace, roundSeconds, lateJoin: pace === "host" ? "ask" : "open" });
  };
  /** @param {keyof typeof OPTIONS} name */
  const plain = (name) => choiceField(name, draft[name], (value) => edit({ [name]: value }));
  /** @param {"roundSeconds" | "hints"} name @param {number} min @param {number} max @param {boolean} required */
  const number = (name, min, max, required) => html`
    <label class="field">
      <span class="label">${t(name)}</span>
      <input class="input" type="number" name=${name} min=${min} max=${max} ?required=${required}
        placeholder=${required ? "" : t("untimed")} .value=${String(draft[name] ?? "")}
        @input=${(/** @type {Typed} */ { target }) => edit({ [name]: target.value ? Number(target.value) : undefined })}>
      <span class="help">${t(`${name}.help`)}</span>
    </label>`;
  /** @param {"nicknames" | "personalLinks"} name */
  const check = (name) => html`
    <div>
      <label class="check">
        <input type="checkbox" name=${name} aria-describedby="${name}-help" .checked=${draft[name]}
          @change=${(/** @type {Typed} */ { target }) => edit({ [name]: target.checked })}>
        <span class="label">${t(name)}</span>
      </label>
      <p class="help" id="${name}-help">${t(`${name}.help`)}</p>
    </div>`;
  return html`
    <div class="stack deeper">
      ${roundEditor(draft.rounds, (rounds) => edit({ rounds }), server)}
      <div class="grid">
        ${choiceField("pace", draft.pace, setPace)} ${number("roundSeconds", 5, 3600, !alone)} ${plain("boards")}
        ${plain("undo")} ${number("hints", 0, 21, true)} ${plain("lateJoin")}
        ${plain("tiebreak")} ${check("nicknames")} ${check("personalLinks")}
      </div>
    </div>`;
}

/**
 * @param {keyof typeof OPTIONS} name
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function choiceField(name, chosen, choose) {
  const keys = [...OPTIONS[name]];
  const current = keys.find((key) => key === `${name}.${chosen}`) ?? keys[0];
  const options = keys.map((key) => ({ value: key.split(".")[1], text: t(key) }));
  return html`
    <fieldset class="field" aria-describedby="${name}-help">
      <legend class="label">${t(name)}</legend>
      ${segmented({ name, options, chosen }, choose)}
      <p class="help" id="${name}-help">${t(`${current}.help`)}</p>
    </fieldset>`;
}
