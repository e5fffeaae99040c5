// What a seated player sees at each stage of a game.
/** @import { State } from "../core/protocol.js" */
/** @import { Session } from "../play/session.js" */
/** @import { Race } from "./race.js" */
import { roomClock } from "../core/countdown.js";
import { html, keyed, nothing } from "../core/lit.js";
import { message } from "../core/message.js";
import { button, waiting } from "../core/widgets.js";
import { t } from "../messages/join.js";
import { outcomeCard, outcomeOf, reviewCard } from "../play/outcome.js";
import { liveRound } from "../play/round-view.js";
import { closingTime, lobby } from "./lobby.js";
import { standingsCard } from "./standings.js";
import "./final-view.js";

/**
 * @param {Session} session
 * @param {State} state
 * @param {Race | undefined} race for the maker of a race
 * @param {() => void} toNextGame
 */
export function stage(session, state, race, toNextGame) {
  const { phase, round, rounds, you, settings } = state;
  const title = t("roundOf", { round, rounds });
  if (session.showsBoard) return liveRound(session, title);
  if (phase === "finished") {
    const stay = html`<p class="muted small center">${t("stayForMore")}</p>`;
    const closing = state.closed
      ? html`<p class="muted small center">${t("closed")}</p>`
      : closingTime(settings.closesAt);
    const note = settings.pace === "self" ? closing : stay;
    const nextGame = session.nextGame && button(t("nextGame"), toNextGame, { look: "primary large" });
    const onward = nextGame ?? race?.rematchButton() ?? note;
    return html`<final-view .session=${session} .state=${state} .onward=${onward}></final-view>`;
  }
  if (you?.waiting) return keyed("door", lobby(state, t("atTheDoor"), waiting(t("awaitAdmission"))));
  if (phase === "lobby")
    return lobby(
      state,
      t("youAreIn", { name: you?.name ?? "" }),
      race?.startControls() ?? whatNext(session, state),
    );
  const outcome = outcomeOf(session);
  if (!outcome) return lobby(state, t("inNextRound"), whatNext(session, state));
  const card = outcomeCard(title, outcome, html`${whatNext(session, state)}${race?.skipButton(state)}`);
  if (phase === "round") return html`<div class="message" data-stage="done">${card}</div>`;
  return keyed(
    round,
    html`<div class="card-columns" data-stage="review">${card}${reviewCard(session)}${standingsCard(session, 5)}</div>`,
  );
}

/**
 * @param {Session} session
 * @param {State} state
 */
function whatNext(session, state) {
  const { phase, round, rounds, paused, settings } = state;
  const isLast = round === rounds;
  const clock = roomClock({ state, clock: session.clock, connection: session.connection });
  if (paused) return html`<p class="notice warn small">${t("pausedHelp")}</p>`;
  if (settings.pace === "self") {
    const label = t(phase === "lobby" ? "begin" : isLast ? "seeResults" : "nextRound");
    return html`
      ${button(label, () => session.next(), { look: "primary large" })}
      ${closingTime(settings.closesAt)}
      ${isLast ? nothing : html`<p class="muted small center">${t("comeBack")}</p>`}`;
  }
  if (phase === "lobby") return waiting(t("awaitStart"));
  if (phase === "round") return waiting(html`${t("awaitOthers")} ${clock}`);
  if (session.clock) return waiting(clock);
  return waiting(t(isLast ? "awaitResults" : "awaitNextRound"));
}

export function noSuchRoom() {
  return message(
    t("noRoom"),
    t("noRoomHelp"),
    html`<a class="button primary" href="/">${t("enterCode")}</a>`,
  );
}
