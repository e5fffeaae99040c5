/** @import { HostCommand } from "../core/protocol.js" */
/** @import { LiveRoom } from "./room.js" */
/** @import { Sheet } from "./sheet.js" */
import { html, nothing } from "../core/lit.js";
import { button } from "../core/widgets.js";
import { t } from "../messages/host.js";
import { deleteRoom } from "../teacher/delete-room.js";
import { decidingRoundSheet, finishEarly, resultsSheet, teamsSheet, voidSheet } from "./game-sheets.js";
import { rosterSheet } from "./roster.js";
import { invitationSheet, showPrivateLink } from "./sharing.js";
import { closeSheet } from "./sheet.js";
import { checkbox } from "./widgets.js";

/**
 * Everything that a lesson needs only now and then.
 * @param {LiveRoom} room
 * @returns {Sheet}
 */
export function moreSheet(room) {
  return {
    title: t("more"),
    view: () => html`<div>${switches(room)}</div><div class="more-actions">${actions(room)}</div>`,
  };
}

/** @param {LiveRoom} room */
function switches(room) {
  const { phase, locked, frozen, paused, settings } = room.state;
  /** @param {string} label @param {boolean} on @param {(on: boolean) => HostCommand} command */
  const toggle = (label, on, command) =>
    checkbox(label, on, (wanted) => room.send(command(wanted), room.changed));
  const nicknames = toggle(t("useNicknames"), settings.nicknames, (on) => ({ type: "nicknames", on }));
  if (phase === "finished") return nicknames;
  return [
    toggle(t("lock"), locked, (on) => ({ type: "lock", on })),
    nicknames,
    settings.pace === "self"
      ? toggle(t("pauseAll"), paused, (on) => ({ type: on ? "pause" : "resume" }))
      : toggle(t("freezeLong"), frozen, (on) => (on ? { type: "freeze" } : { type: "reveal", place: 1 })),
  ];
}

/** @param {LiveRoom} room */
function actions(room) {
  const { code } = room;
  const { phase, settings } = room.state;
  const going = phase !== "finished";
  /** @param {string} label @param {(room: LiveRoom) => Sheet} sheet */
  const opens = (label, sheet) => button(label, () => room.show(sheet(room)));
  const remove = async () => {
    closeSheet();
    if (await deleteRoom({ code, title: settings.title })) location.replace("/host");
  };
  return [
    going ? opens(t("invite"), invitationSheet) : nothing,
    button(t("remote"), () => showPrivateLink(room)),
    going ? opens(t("roster"), rosterSheet) : nothing,
    going ? html`<a class="button" href="/cards/${code}">${t("cards")}</a>` : nothing,
    going ? opens(t("teams"), teamsSheet) : nothing,
    opens(t("results"), resultsSheet),
    going && settings.pace !== "self" ? opens(t("decidingRound"), decidingRoundSheet) : nothing,
    phase === "lobby" ? nothing : opens(t("voidRound"), voidSheet),
    html`<a class="button" href="/host">${t("yourRooms")}</a>`,
    going ? button(t("finish"), () => finishEarly(room), { look: "danger" }) : nothing,
    button(t("deleteRoom"), remove, { look: "danger" }),
  ];
}
