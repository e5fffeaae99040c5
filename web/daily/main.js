/** @import { Daily, DailySeat } from "../core/answers.js" */
import { api } from "../core/api.js";
import { complain } from "../core/feedback.js";
import { language } from "../core/i18n.js";
import { html, keyed } from "../core/lit.js";
import { failure, homeLink, loading } from "../core/message.js";
import { Resource } from "../core/resource.js";
import { setTitle } from "../core/shell.js";
import { mount } from "../core/view.js";
import { t } from "../messages/daily.js";
import { frame, obstacle } from "../play/frame.js";
import { outcomeOf } from "../play/outcome.js";
import { liveRound } from "../play/round-view.js";
import { Session } from "../play/session.js";
import { leaderboard, pastDays, todayCard } from "./cards.js";
import { dailyToken, diary, note } from "./diary.js";
import { PastDay } from "./past-day.js";

const REFRESH_MS = 5000;

/** @type {Session | undefined} */
let session;
/** @type {PastDay | undefined} */
let past;

const redraw = mount(() => {
  setTitle(t("daily"));
  if (session)
    return frame(
      obstacle(session, homeLink()) ?? (session.queue ? liveRound(session, t("daily")) : loading()),
      session,
    );
  const daily = today.value;
  if (!daily) return frame(today.error ? failure(today.error, today.refresh) : loading());
  const earlier = pastDays(
    days.value?.days.filter(({ day }) => day < daily.day) ?? [],
    past?.day ?? daily.day,
  );
  if (past) return frame(keyed(past, past.view(earlier)));
  return frame(
    html`<div class="card-columns">${todayCard(daily, play)}<div class="stack">${leaderboard(daily)}${earlier}</div></div>`,
  );
});

/** @type {Resource<Daily>} */
const today = new Resource("/api/daily", dailyToken(), onToday);
/** @type {Resource<{days: {day: string, par: number}[]}>} */
const days = new Resource("/api/days", undefined, redraw);
/** @type {string | undefined} */
let knownDay;

function onToday() {
  const day = today.value?.day;
  if (day && day !== knownDay) {
    const entry = diary()[day];
    if (knownDay) days.refresh();
    else if (entry && !entry.outcome && !past) play();
    knownDay = day;
  }
  redraw();
}

async function play() {
  const token = dailyToken();
  try {
    /** @type {DailySeat} */
    const seat = await api("/api/daily/players", { body: { token, language: language() } });
    note(seat.day, { ...diary()[seat.day], code: seat.code, name: seat.name });
    session ??= new Session({ code: seat.code, token }, () => onPlay(seat));
  } catch (error) {
    complain(error);
  }
  redraw();
}

/** @param {DailySeat} seat */
function onPlay({ day, code, name }) {
  redraw();
  if (!session?.state) return;
  if (session.state.phase === "lobby" && session.connection.status === "online") session.next();
  if (session.isDone) note(day, { code, name, outcome: outcomeOf(session) });
  if (session.showsBoard || session.state.phase === "lobby") return;
  session.close();
  session = undefined;
  today.refresh();
}

function follow() {
  const day = /^#(\d{4}-\d\d-\d\d)$/.exec(location.hash)?.[1];
  past = day ? new PastDay(day, redraw) : undefined;
  redraw();
}

setInterval(() => document.hidden || session || past || today.refresh(), REFRESH_MS);
window.addEventListener("hashchange", follow);
follow();
