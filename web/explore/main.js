/** @import { ServerInfo } from "../core/answers.js" */
/** @import { Explanation } from "./explanation.js" */
import { ORDERED_BOARD } from "../board/moves.js";
import { adoptTeacherKey, api, serverInfo } from "../core/api.js";
import { announce } from "../core/feedback.js";
import { html, live, nothing } from "../core/lit.js";
import { pageHeader, setTitle } from "../core/shell.js";
import { teacherKey } from "../core/storage.js";
import { takeFragmentToken } from "../core/tokens.js";
import { mount } from "../core/view.js";
import { button, failureNotice, waiting } from "../core/widgets.js";
import { t } from "../messages/explore.js";
import { keyGate, keyIn } from "./key-gate.js";
import { lesson } from "./lesson.js";
import { randomBoard, readBoard } from "./typed-board.js";
import "../board/line-replay.js";
import "../board/magic-board.js";

const query = new URLSearchParams(location.search);
let typed = { start: query.get("start") ?? "63728145", goal: query.get("goal") ?? "86372541" };
/** @type {ServerInfo | undefined} */
let server;
/** @type {Explanation | undefined} */
let found;
/** @type {unknown} */
let failure;
let keyRefused = false;

const redraw = mount(view);
const isOpen = () => Boolean(server?.teacher || server?.explorerOpen);
enter(takeFragmentToken());

/** @param {string} [offered] a teacher link or key; only a right one is remembered */
async function enter(offered) {
  const key = offered && keyIn(offered);
  try {
    keyRefused = offered !== undefined && !(key && (await adoptTeacherKey(key)));
    server = await serverInfo();
    failure = undefined;
    if (isOpen()) explore(typed);
  } catch (error) {
    failure = error;
  }
  redraw();
}

/** @param {typeof typed} pair */
async function explore(pair) {
  typed = pair;
  redraw();
  const [start, goal] = [readBoard(pair.start).board, readBoard(pair.goal).board];
  if (!start || !goal) return;
  const search = `?start=${start}&goal=${goal}`;
  history.replaceState(null, "", search);
  const token = server?.teacher ? teacherKey.get() : undefined;
  const outcome = await api(`/api/explore${search}`, { token }).then(
    (answer) => ({ found: /** @type {Explanation} */ (answer), failure: undefined }),
    (error) => ({ found: undefined, failure: error }),
  );
  // A slow answer must not replace that of a later pair.
  if (location.search !== search) return;
  ({ found, failure } = outcome);
  if (found) announce(t("answer", { count: found.par }));
  redraw();
}

function view() {
  setTitle(t("title"));
  const trouble = failureNotice(failure, enter);
  const pending = failure ? nothing : waiting();
  return html`
    ${pageHeader()}
    <main class="page stack explorer">
      <h1>${t("title")}</h1>
      <p class="lead">${t("lead")}</p>
      ${server ? (isOpen() ? pairForm() : keyGate(keyRefused, enter)) : pending}
      ${failure ? trouble : nothing}
      ${found && server && isOpen() ? answer(found, server) : nothing}
    </main>`;
}

function pairForm() {
  const swap = () => explore({ start: typed.goal, goal: typed.start });
  const shuffle = () => explore({ start: randomBoard(), goal: randomBoard() });
  return html`
    <div class="card stack">
      <div class="pair">${boardField("start", t("startBoard"))}${boardField("goal", t("goal"))}</div>
      <div class="row">
        <p class="help">${t("boardHelp")}</p>
        ${button(t("swap"), swap)}
        ${button(t("random"), shuffle)}
      </div>
    </div>`;
}

/**
 * @param {"start" | "goal"} name
 * @param {string} label
 */
function boardField(name, label) {
  const { board, problem } = readBoard(typed[name]);
  /** @param {Event & {target: HTMLInputElement}} event */
  const onInput = (event) => explore({ ...typed, [name]: event.target.value });
  return html`
    <div class="stack tight">
      <label class="field">
        <span class="label">${label}</span>
        <input class="input number" name=${name} inputmode="numeric" autocomplete="off" maxlength="40"
          .value=${live(typed[name])} aria-invalid=${!board} aria-describedby="${name}-problem" @input=${onInput}>
      </label>
      <div class="typed-board ${board ? "" : "unreadable"}">
        <magic-board .board=${board ?? found?.[name] ?? ORDERED_BOARD} .label=${label}></magic-board>
        <p class="field-error" id="${name}-problem" aria-live="polite">${problem}</p>
      </div>
    </div>`;
}

/**
 * @param {Explanation} explanation
 * @param {ServerInfo} info
 */
function answer(explanation, { rules }) {
  const { start, goal, par, solution } = explanation;
  return html`
    <section class="card grid loose" data-step="answer">
      <div class="stack">
        <h2>${t("answer", { count: par })}</h2>
        <p class="solution">${solution}</p>
        <p>${t(par ? "answerHelp" : "sameBoards")}</p>
      </div>
      <line-replay .rules=${rules} .start=${start} .line=${solution} .autoplay=${par > 0}></line-replay>
    </section>
    ${lesson(explanation)}
    <p class="muted small">${t("forPrograms")} <code>GET /api/explore?start=${start}&goal=${goal}</code></p>`;
}
