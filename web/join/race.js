/** @import { ServerInfo } from "../core/answers.js" */
/** @import { State } from "../core/protocol.js" */
import { api } from "../core/api.js";
import { copyText } from "../core/clipboard.js";
import { complain } from "../core/feedback.js";
import { addressChooser, joinLink, withoutScheme } from "../core/join-address.js";
import { html, nothing } from "../core/lit.js";
import { Resource } from "../core/resource.js";
import { RoomMirror } from "../core/room-mirror.js";
import { button } from "../core/widgets.js";
import { t } from "../messages/join.js";
import "../core/qr-code.js";

/** The controls of whoever made a race. They play on one connection, and host on this one. */
export class Race extends RoomMirror {
  /** @type {Resource<ServerInfo>} */
  #server;
  #token;

  /**
   * @param {{code: string, token: string}} room with the host's token
   * @param {() => void} changed
   */
  constructor(room, changed) {
    super(room, changed);
    this.#token = room.token;
    this.#server = new Resource("/api/server", undefined, changed);
  }

  /** @param {number} round */
  #start(round) {
    this.request({ type: "start", round });
  }

  startControls() {
    const { value: server } = this.#server;
    const link = joinLink(server, this.code);
    const { players = 1, rows = [] } = this.standings ?? {};
    return html`
      <div class="invitation">
        <qr-code .text=${server ? link : ""}></qr-code>
        <div class="stack tight">
          <p class="small muted">${t("invite")}</p>
          ${button(t("copyLink"), () => copyText(link), { look: "small", symbol: "copy" })}
        </div>
        <b class="small center" data-link>${withoutScheme(link)}</b>
      </div>
      ${addressChooser(server, this.changed)}
      <ul class="plain-list row tight center" aria-label=${t("playerCount", { count: players })} data-racers>
        ${rows.map(({ name }) => html`<li class="badge accent"><bdi class="truncate">${name}</bdi></li>`)}
      </ul>
      ${button(t("startRace", { count: players }), () => this.#start(1), { look: "primary large" })}`;
  }

  /** @param {State} state */
  skipButton({ phase, round, rounds }) {
    return phase === "review" && round < rounds
      ? button(t("nextRoundNow"), () => this.#start(round + 1))
      : nothing;
  }

  /** Everyone's page, this one too, follows the state to the new room. */
  rematchButton() {
    const again = () =>
      api(`/api/rooms/${this.code}/again`, { method: "POST", token: this.#token }).catch(complain);
    return button(t("rematch"), again, { look: "primary large", symbol: "reset" });
  }
}
