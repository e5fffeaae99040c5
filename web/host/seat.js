/** @import { Seat } from "../core/answers.js" */
/** @import { HostCommand, Named } from "../core/protocol.js" */
/** @import { LiveRoom } from "./room.js" */
/** @import { Sheet } from "./sheet.js" */
import { confirmDialog } from "../core/feedback.js";
import { html, keyed, nothing } from "../core/lit.js";
import { button } from "../core/widgets.js";
import { t } from "../messages/host.js";
import { handOver, showCard } from "./hand-over.js";
import { closeSheet } from "./sheet.js";
import { hasOtherEdits, numberSelect, oneLineForm, realNamesSwitch } from "./widgets.js";

const EXTRA_SECONDS = [0, 15, 30, 45, 60, 90, 120, 180, 300, 600];

/** @param {Seat} seat */
export function seatStatus({ status, online }) {
  if (status === "playing")
    return html`<span class="badge ${online ? "good" : ""}">${t(online ? "online" : "offline")}</span>`;
  return html`<span class="badge warn">${t(`seat.${status}`)}</span>`;
}

/**
 * @param {LiveRoom} room
 * @param {Named} player
 * @param {Sheet} [list] to go back to
 * @returns {Sheet}
 */
export function seatSheet(room, { id, name }, list) {
  const done = () => (list ? room.show(list) : closeSheet());
  // The seat list may still be from before this player joined.
  let seen = false;
  const view = () =>
    room.seats.view(({ seats }) => {
      const seat = seats.find((seat) => seat.id === id);
      if (!seat) return html`<p class="muted">${t(seen ? "seatGone" : "loading")}</p>`;
      seen = true;
      return seatView(room, seat, done);
    });
  room.seats.expire({ now: true });
  return {
    title: name,
    view: () =>
      html`${view()}${list ? button(t("back"), done, { look: "quiet", symbol: "previous" }) : nothing}`,
  };
}

/**
 * @param {LiveRoom} room
 * @param {Seat} seat
 * @param {() => void} done
 */
function seatView(room, seat, done) {
  const { id: player, status, extraSeconds = 0 } = seat;
  const name = room.nameOf(seat);
  const { roundSeconds, nicknames } = room.state.settings;
  /** @param {HostCommand} command */
  const send = (command) => room.send(command, done);
  /** @type {(command: HostCommand, form: HTMLFormElement) => void} */
  const save = (command, form) => room.send(command, hasOtherEdits(form) ? undefined : done);
  /** @param {string} value @param {boolean} required */
  const text = (value, required) =>
    keyed(
      value,
      html`<input class="input" name="value" maxlength="60" autocomplete="off" ?required=${required} value=${value}>`,
    );
  const rename = oneLineForm(
    { label: t("name"), action: t("rename"), field: text(seat.name, true) },
    (name, form) => save({ type: "rename", player, name }, form),
  );
  const team = oneLineForm(
    { label: t("team"), action: t("setTeam"), field: text(seat.team ?? "", false) },
    (team, form) => save({ type: "setTeam", player, team: team || undefined }, form),
  );
  const amounts = numberSelect([...new Set([...EXTRA_SECONDS, extraSeconds])], extraSeconds, (seconds) =>
    seconds ? t("addTime", { seconds }) : t("noExtraTime"),
  );
  const extraTime = oneLineForm(
    { label: t("extraTime"), action: t("giveTime"), field: amounts },
    (seconds, form) => save({ type: "extraTime", player, seconds: Number(seconds) }, form),
  );
  const remove = async () => {
    const question = {
      title: t("removeTitle", { name }),
      body: t("removeBody"),
      action: t("remove"),
      danger: true,
    };
    if (await confirmDialog(question)) send({ type: "remove", player });
  };
  return html`
    <div class="row spread">${seatStatus(seat)}${realNamesSwitch(room)}</div>
    ${status === "waiting" ? button(t("admit", { name }), () => send({ type: "admit", player }), { look: "primary" }) : nothing}
    ${nicknames && !room.realNames ? nothing : rename} ${team} ${roundSeconds ? extraTime : nothing}
    <div class="row spread">
      ${status === "playing" ? button(t("handOver"), () => handOver(room, seat)) : nothing}
      ${status !== "playing" && status !== "waiting" ? button(t("showCard"), () => showCard(room, seat)) : nothing}
      ${status === "absent" ? nothing : button(t("remove"), remove, { look: "danger" })}
    </div>`;
}
