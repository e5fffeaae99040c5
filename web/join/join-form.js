/** @import { RoomInfo } from "../core/answers.js" */
/** @import { Claim } from "./door.js" */
import { ApiError, errorText } from "../core/api.js";
import { html, nothing } from "../core/lit.js";
import { arrival } from "../core/message.js";
import { formatCode } from "../core/room-code.js";
import { Component } from "../core/view.js";
import { button, onFields } from "../core/widgets.js";
import { t } from "../messages/join.js";
import { latestRoom, takeSeat } from "./door.js";
import { closingTime } from "./lobby.js";
import { rosterPicker } from "./roster-picker.js";

/** @typedef {"name" | "roster" | "listed" | "nickname" | "pin"} Way */

const RECHECK_MS = 3000;

/** `<join-form .room=${room} @seated=${…}>`: asks for whatever this room needs to know of a newcomer. */
class JoinForm extends Component {
  /** @type {RoomInfo | undefined} */
  room;
  /** @type {unknown} why the last try failed */
  error;
  /** @type {Way | undefined} */
  #chosen;
  #busy = false;
  #typed = "";
  #timer = 0;

  connectedCallback() {
    super.connectedCallback();
    this.#timer = setInterval(() => this.#recheckIfShut(), RECHECK_MS);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    clearInterval(this.#timer);
  }

  /** The host may unlock the room, or open the next game, while a newcomer waits here. */
  async #recheckIfShut() {
    if (!this.room || !isShut(this.room) || document.hidden) return;
    try {
      this.room = await latestRoom(this.room.code);
    } catch (error) {
      // Asking on for a deleted room would count as guessing its code.
      if (error instanceof ApiError && error.code === "not_found") clearInterval(this.#timer);
    }
  }

  /** @param {Claim} claim */
  async #join(claim) {
    if (this.#busy || !this.room) return;
    this.#busy = true;
    this.error = undefined;
    this.redraw();
    try {
      // The host may have moved on to another game while this form was open.
      this.room = await latestRoom(this.room.code);
      this.dispatchEvent(new CustomEvent("seated", { detail: await takeSeat(this.room.code, claim) }));
    } catch (error) {
      this.error = error;
      if (error instanceof ApiError && error.reason === "card_needed") this.#chosen = "pin";
    }
    this.#busy = false;
    this.redraw();
  }

  #submit = onFields(({ name, listed, pin }) =>
    this.#join({ name, listed, pin: pin?.normalize("NFKC").replace(/\D/g, "") }),
  );

  /** @param {Way} way */
  #choose(way) {
    this.#chosen = way;
    this.error = undefined;
    this.redraw();
  }

  view() {
    const { room, error } = this;
    if (!room) return nothing;
    const usual = usualWay(room);
    const way = this.#chosen ?? usual;
    const isTaken = error instanceof ApiError && error.code === "name_taken";
    const link = (/** @type {string} */ label, /** @type {Way} */ to) =>
      button(label, () => this.#choose(to), { look: "quiet small" });
    return html`
      <section class="card stack door">
        <div class="stack tight center">
          <p class="eyebrow">${t("roomNamed", { code: formatCode(room.code) })}</p>
          <h1>${room.title ?? t("joinTitle")}</h1>
          ${room.phase === "finished" ? nothing : closingTime(room.closesAt)}
        </div>
        ${isShut(room) ? html`<p class="notice warn">${t(room.phase === "finished" ? "doorFinished" : "doorLocked")}</p>` : nothing}
        <div role="alert" id="join-error" ?hidden=${!error}>
          ${error ? html`<p class="notice bad">${errorText(error)} ${isTaken ? t("takenHelp") : nothing}</p>` : nothing}
        </div>
        ${way === "roster" ? rosterPicker(room.roster ?? [], this.#typed, this.#onType, (seat) => this.#join({ seat })) : this.#fields(way)}
        <div class="row tight center">
          ${way === "roster" ? link(t("notListed"), "name") : nothing}
          ${way === "listed" ? link(t("notListed"), "nickname") : nothing}
          ${way === "pin" ? nothing : link(t("havePin"), "pin")}
          ${way === usual ? nothing : link(t("back"), usual)}
        </div>
      </section>`;
  }

  /** @param {Event & {target: HTMLInputElement}} event */
  #onType = (event) => {
    this.#typed = event.target.value;
    this.redraw();
  };

  /** @param {Way} way */
  #fields(way) {
    const name = html`
      <label class="field">
        <span class="label">${t("yourName")}</span>
        <input class="input large" name=${way === "listed" ? way : "name"} required autocomplete="off" autocapitalize="words" spellcheck="false"
          enterkeyhint="go" aria-describedby="join-error" value=${this.#typed} @input=${this.#onType} ${arrival()}>
        ${way === "listed" ? html`<span class="help">${t("listedNameHelp")}</span>` : nothing}
      </label>`;
    const pin = html`
      <label class="field">
        <span class="label">${t("pin")}</span>
        <input class="input large number" name="pin" required inputmode="numeric" autocomplete="off">
        <span class="help">${t("pinHelp")}</span>
      </label>`;
    return html`
      <form class="stack" @submit=${this.#submit}>
        ${way === "nickname" ? html`<p class="muted center">${t("nicknameHelp")}</p>` : name}
        ${way === "pin" ? pin : nothing}
        <button class="button primary large" aria-disabled=${this.#busy}>${t(this.#busy ? "joining" : "join")}</button>
      </form>`;
  }
}

/** @param {RoomInfo} room */
function isShut({ locked, phase }) {
  return locked || phase === "finished";
}

/**
 * @param {RoomInfo} room
 * @returns {Way}
 */
function usualWay(room) {
  const { personalLinks, hasRoster, roster, nicknames } = room;
  if ((personalLinks && hasRoster) || isShut(room)) return "pin";
  if (roster?.length) return "roster";
  if (!nicknames) return "name";
  return hasRoster ? "listed" : "nickname";
}

Component.define("join-form", JoinForm, ["room", "error"]);
