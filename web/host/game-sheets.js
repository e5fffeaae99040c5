/** @import { LiveRoom } from "./room.js" */
/** @import { Sheet } from "./sheet.js" */
import { complain, confirmDialog } from "../core/feedback.js";
import { html, nothing } from "../core/lit.js";
import { button } from "../core/widgets.js";
import { t } from "../messages/host.js";
import { resultDownloads } from "../teacher/downloads.js";
import { PARS } from "../teacher/pars.js";
import { playAgain } from "../teacher/series.js";
import { closeSheet } from "./sheet.js";
import { numberSelect, oneLineForm, upTo } from "./widgets.js";

const TEAM_COUNTS = [2, 3, 4, 5, 6, 8, 10, 12];

/**
 * @param {LiveRoom} room
 * @returns {Sheet}
 */
export function teamsSheet(room) {
  /** @param {number} teams */
  const draw = (teams) => room.send({ type: "drawTeams", teams }, closeSheet);
  /** @param {number} count */
  const choice = (count) =>
    button(String(count), () => draw(count), { look: "large", spoken: t("drawTeams", { count }) });
  const view = () => html`
    <p class="muted">${t("teamsHelp")}</p>
    <div class="team-counts">${TEAM_COUNTS.map(choice)}</div>
    ${room.standings.teams ? button(t("noTeams"), () => draw(0)) : nothing}`;
  return { title: t("teamsTitle"), view };
}

/**
 * @param {LiveRoom} room
 * @returns {Sheet}
 */
export function decidingRoundSheet(room) {
  const round = room.state.rounds + 1;
  const field = numberSelect(PARS, room.state.puzzle?.par ?? 4, (par) => t("parOf", { par }));
  const form = oneLineForm({ label: t("round", { round }), action: t("addRound"), field }, (par) =>
    room.send({ type: "addRound", round, par: Number(par) }, closeSheet),
  );
  return { title: t("decidingRound"), view: () => html`<p class="muted">${t("decidingHelp")}</p>${form}` };
}

/**
 * @param {LiveRoom} room
 * @returns {Sheet}
 */
export function voidSheet(room) {
  const { round, rounds, settings } = room.state;
  const last = settings.pace === "self" ? rounds : round;
  const field = numberSelect(upTo(last), round, (round) => t("round", { round }));
  const form = oneLineForm({ label: t("whichRound"), action: t("voidAction"), field }, (round) =>
    room.send({ type: "voidRound", round: Number(round) }, closeSheet),
  );
  return { title: t("voidRound"), view: () => html`<p class="muted">${t("voidHelp")}</p>${form}` };
}

/** @param {LiveRoom} room */
export async function finishEarly(room) {
  const question = { title: t("finishTitle"), body: t("finishBody"), action: t("finish"), danger: true };
  if (await confirmDialog(question)) room.send({ type: "finish" }, closeSheet);
}

/**
 * @param {LiveRoom} room
 * @returns {Sheet}
 */
export function resultsSheet({ code }) {
  const view = () => html`
    <p class="muted">${t("resultsHelp")}</p>
    <a class="button primary" href="/report/${code}">${t("printableReport")}</a>
    ${resultDownloads(code)}`;
  return { title: t("results"), view };
}

/**
 * @param {LiveRoom} room
 * @returns {Sheet}
 */
export function againSheet({ code, state }) {
  // The same settings would repeat a closing time that has passed.
  const repeatable = !state.settings.closesAt;
  const view = () => html`
    <p class="muted">${t("againHelp")}</p>
    ${repeatable ? button(t("againSame"), () => playAgain(code).catch(complain), { look: "primary" }) : nothing}
    <a class="button" href="/host?again=${code}">${t("againOther")}</a>`;
  return { title: t("playAgain"), view };
}
