/** @import { LiveRoom } from "./room.js" */
import { copyText } from "../core/clipboard.js";
import { addressChooser, joinLink } from "../core/join-address.js";
import { html, nothing } from "../core/lit.js";
import { button } from "../core/widgets.js";
import { t } from "../messages/host.js";
import { joinPanel } from "../standings/join-panel.js";
import { homeWarning } from "../teacher/home-warning.js";
import { peopleSheet } from "./people.js";
import { rosterSheet } from "./roster.js";

const PATIENCE_MS = 45_000;
const MISSING_SHOWN = 35;
/** The server lists no more than this many. */
const MISSING_LISTED = 100;

let patienceTimer = 0;
let outOfPatience = false;

/** @param {LiveRoom} room */
export function invitation(room) {
  const { code, server, state } = room;
  const help = () =>
    room.show({
      title: t("cannotJoin"),
      view: () => html`${addressChooser(room.server, room.changed)}${advice()}`,
    });

  return html`
    <div class="card stack invitation">
      ${joinPanel({ code, server, locked: state.locked })}
      ${server?.addresses.length ? addressChooser(server, room.changed) : nothing}
      <div class="row tight center">
        ${button(t("copyLink"), () => copyText(joinLink(server, code)), { look: "small", symbol: "copy" })}
        ${button(t("cannotJoin"), help, { look: "small quiet" })}
      </div>
    </div>`;
}

function advice() {
  /** @param {"wifi" | "firewall" | "isolated" | "address"} cause */
  const item = (cause) => html`<li><strong>${t(`advice.${cause}`)}</strong> ${t(`advice.${cause}.how`)}</li>`;
  return html`<ol class="advice">${item("wifi")}${item("firewall")}${item("isolated")}${item("address")}</ol>`;
}

/**
 * @param {LiveRoom} room
 * @param {unknown} names
 */
export function arrivals(room, names) {
  const { server, standings } = room;
  const homework = room.state.settings.pace === "self";
  const loopbackOnly = server?.addresses.length === 0;
  return html`
    ${loopbackOnly ? addressChooser(server, room.changed) : homework ? homeWarning(server) : nothing} ${cardsPrompt(room)}
    ${standings.players > 0 ? names : nobodyYet(room)} ${missing(room)}`;
}

/** @param {LiveRoom} room */
function nobodyYet(room) {
  // Nobody is expected at once to homework.
  if (!patienceTimer && room.state.settings.pace !== "self")
    patienceTimer = setTimeout(() => {
      outOfPatience = true;
      room.changed();
    }, PATIENCE_MS);
  return html`
    <div class="empty stack nobody-yet" role="status">
      <h2>${t(outOfPatience ? "stillNobody" : "nobodyYet")}</h2>
      ${outOfPatience ? advice() : html`<p>${t("nobodyYetHelp")}</p>`}
    </div>`;
}

/** @param {LiveRoom} room */
function cardsPrompt(room) {
  const { players, missing = [] } = room.standings;
  if (!room.state.settings.personalLinks) return nothing;
  if (missing.length === 0 && players > 0) return nothing;
  const next =
    missing.length > 0
      ? html`<a class="button small" href="/cards/${room.code}">${t("printCards")}</a>`
      : button(t("addRoster"), () => room.show(rosterSheet(room)), { look: "small" });
  return html`
    <div class="notice accent row small cards-prompt">
      <p class="grow">${t(missing.length > 0 ? "cardsNeeded" : "rosterNeeded")}</p>${next}
    </div>`;
}

/** @param {unknown[]} missing */
export function missingCount({ length }) {
  return length === MISSING_LISTED ? `${length}+` : length;
}

/** @param {LiveRoom} room a name that left this list as a nickname appeared would give its owner away */
function missing(room) {
  const { missing = [] } = room.standings;
  if (missing.length === 0) return nothing;
  const count = missingCount(missing);
  const named = room.state.settings.nicknames ? [] : missing.slice(0, MISSING_SHOWN);
  return html`
    <div class="missing">
      <strong>${t("missing", { count })}</strong>
      ${named.map(({ name }) => html`<bdi class="truncate">${name}</bdi>`)}
      ${named.length < missing.length ? button(t("seeWho"), () => room.show(peopleSheet(room)), { look: "small quiet" }) : nothing}
    </div>`;
}
