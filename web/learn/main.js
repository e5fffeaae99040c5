/** @import { ServerInfo } from "../core/answers.js" */
/** @import { Play } from "../play/prediction.js" */
/** @import { Round } from "../play/round-view.js" */
import { movesOf } from "../board/moves.js";
import { icon } from "../core/icons.js";
import { html, keyed } from "../core/lit.js";
import { arrival, failure, heading, loading } from "../core/message.js";
import { Resource } from "../core/resource.js";
import { setTitle } from "../core/shell.js";
import { mount } from "../core/view.js";
import { button } from "../core/widgets.js";
import { t } from "../messages/learn.js";
import { frame } from "../play/frame.js";
import { allows, predict } from "../play/prediction.js";
import { LESSONS, OPENING, taskOf } from "./lessons.js";
import "../play/round-view.js";

let index = 0;
let position = OPENING;
let hasStrayed = false;

const redraw = mount(() => {
  setTitle(t("learn"));
  if (!server.value) return frame(server.error ? failure(server.error, server.refresh) : loading());
  if (index === LESSONS.length) return frame(graduation());
  return frame(keyed(index, html`<round-view .round=${lessonRound(server.value)}></round-view>`));
});

/** @type {Resource<ServerInfo>} */
const server = new Resource("/api/server", undefined, redraw);

/** @param {number} next */
function open(next) {
  index = next;
  position = OPENING;
  hasStrayed = false;
  redraw();
}

/**
 * @param {ServerInfo} server
 * @returns {Round}
 */
function lessonRound({ rules }) {
  const lesson = LESSONS[index];
  const task = taskOf(lesson, rules);
  const isLost = !position.done && position.line.length >= task.par;
  const isLed = (lesson.guided || hasStrayed) && lesson.line.startsWith(position.line);
  const onward = html`
    <button type="button" class="button primary" ${arrival()} @click=${() => open(index + 1)}>
      ${t("continue")}${icon("arrow")}
    </button>`;
  return {
    title: t("lessonOf", { step: index + 1, steps: LESSONS.length, title: t(`${lesson.name}.title`) }),
    task,
    position: { ...position, hint: isLed ? movesOf(lesson.line)[position.line.length] : undefined },
    lesson: isLost ? t("lost") : t(`${lesson.name}.${position.done ? "done" : "ask"}`),
    exit: button(t("skip"), () => open(index + 1), { look: "quiet small" }),
    onward: position.done ? onward : undefined,
    play: (/** @type {Play} */ play) => {
      if (!allows(position, play, task)) return;
      position = predict(position, play, task);
      hasStrayed ||= !position.done && position.line.length >= task.par;
      redraw();
    },
  };
}

function graduation() {
  return html`
    <section class="card stack message outcome" data-outcome="perfect">
      <div class="outcome-head"><span class="outcome-mark">${icon("check")}</span>${heading(t("ready"))}</div>
      <ul class="takeaways">
        <li>${t("takeaway.par")}</li>
        <li>${t("takeaway.columns")}</li>
        <li>${t("takeaway.reset")}</li>
      </ul>
      <a class="button primary large" href="/practice">${t("toPractice")}</a>
      <a class="button" href="/daily">${t("toDaily")}</a>
      ${button(t("again"), () => open(0), { look: "quiet" })}
    </section>`;
}
