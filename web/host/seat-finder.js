/** @import { Seat } from "../core/answers.js" */
/** @import { LiveRoom } from "./room.js" */
import { folded } from "../core/folded.js";
import { html, nothing } from "../core/lit.js";
import { t } from "../messages/host.js";
import { Pager } from "../teacher/pager.js";
import { realNamesSwitch } from "./widgets.js";

const PAGE = 60;
const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** The room's seats in name order, searched and paged. */
export class SeatFinder {
  #room;
  #query = "";
  #pager = new Pager(PAGE);
  /** @type {{seats?: Seat[], key?: string, found: Seat[]}} spares sorting thousands of names at each redraw */
  #last = { found: [] };

  /** @param {LiveRoom} room */
  constructor(room) {
    this.#room = room;
  }

  /**
   * @param {(seats: Seat[]) => unknown} list draws one page
   * @param {number} searchFrom the fewest seats that get a search field
   */
  view(list, searchFrom = 1) {
    const room = this.#room;
    /** @param {Event & {target: HTMLInputElement}} event */
    const search = ({ target }) => {
      this.#query = target.value;
      room.changed();
    };
    const field = html`
      <input class="input grow" type="search" aria-label=${t("find")} placeholder=${t("find")}
        .value=${this.#query} @input=${search}>`;
    return room.seats.view(({ seats }) => {
      if (seats.length === 0) return html`<p class="empty">${t("nobodyYetHelp")}</p>`;
      const found = this.#find(seats);
      const searchable = seats.length >= searchFrom || this.#query;
      return html`
        ${searchable || room.state.settings.nicknames ? html`<div class="row">${searchable ? field : nothing}${realNamesSwitch(room)}</div>` : nothing}
        ${found.length > 0 ? list(this.#pager.slice(found)) : html`<p class="empty">${t("noMatch")}</p>`}
        ${this.#pager.view(found.length, room.changed)}`;
    });
  }

  /** @param {Seat[]} seats */
  #find(seats) {
    const room = this.#room;
    const query = folded(this.#query);
    const key = [room.realNames, room.state.settings.nicknames, query].join();
    if (seats !== this.#last.seats || key !== this.#last.key) {
      const found = seats
        .filter((seat) => folded(room.nameOf(seat)).includes(query))
        .sort((one, other) => byName(room.nameOf(one), room.nameOf(other)));
      this.#last = { seats, key, found };
    }
    return this.#last.found;
  }
}
