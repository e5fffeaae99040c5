/** @import { Connection } from "../core/connection.js" */
/** @import { Standings } from "../core/protocol.js" */
import { icon } from "../core/icons.js";
import { html, nothing } from "../core/lit.js";
import { t } from "../messages/standings.js";

const TURN_MS = 7000;
/** Whoever turns a page by hand gets time to read it. */
const TURN_AFTER_HAND_MS = 60_000;
/** The leaders come back after this many other pages, or 5,000 players would hide them for minutes. */
const PAGES_BETWEEN_LEADERS = 3;

/** Turns a leaderboard's pages. The page on show is whichever the server last sent; this only asks for others. */
export class PageTour {
  /** Rows on a page. */
  size = 1;
  #list;
  #timer = 0;
  #sinceLeaders = 0;
  #tourOffset = 0;

  /** @param {{standings?: Standings, connection?: Connection, autoPage: boolean}} list */
  constructor(list) {
    this.#list = list;
  }

  start(ms = TURN_MS) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#tour(), ms);
  }

  /** The socket outlives the list, and the next list starts from the top. */
  stop() {
    clearTimeout(this.#timer);
    if (this.#list.standings?.offset) this.#ask(0);
  }

  /** For when players have left, or the space has grown to hold them all. */
  leaveEmptyPage() {
    const { standings } = this.#list;
    if (standings?.offset && (standings.rows.length === 0 || standings.players <= this.size)) this.#ask(0);
  }

  #tour() {
    this.start();
    const players = this.#list.standings?.players ?? 0;
    if (!this.#list.autoPage || players <= this.size) return;
    const next = this.#tourOffset + this.size;
    if (next >= players) this.#tourOffset = 0;
    const toLeaders = next >= players || this.#sinceLeaders === PAGES_BETWEEN_LEADERS;
    this.#sinceLeaders = toLeaders ? 0 : this.#sinceLeaders + 1;
    if (!toLeaders) this.#tourOffset = next;
    this.#ask(toLeaders ? 0 : next);
  }

  /** @param {number} offset */
  #ask(offset) {
    this.#list.connection?.send({ type: "page", offset });
  }

  /** @param {number} shown rows on show now */
  view(shown) {
    const { standings, connection } = this.#list;
    if (!standings || !connection || !shown || shown >= standings.players) return nothing;
    const { offset, players } = standings;
    const lastPage = Math.floor((players - 1) / this.size) * this.size;
    return html`
      <div class="pager">
        ${this.#button("first", 0)}${this.#button("previous", offset ? Math.max(0, offset - this.size) : lastPage)}
        <span class="number">${t("pageRange", { from: offset + 1, to: offset + shown, total: players })}</span>
        ${this.#button("next", offset + shown < players ? offset + shown : 0)}
      </div>`;
  }

  /**
   * @param {"first" | "previous" | "next"} name
   * @param {number} offset
   */
  #button(name, offset) {
    const turn = () => {
      this.#tourOffset = offset;
      this.#sinceLeaders = 0;
      this.start(TURN_AFTER_HAND_MS);
      this.#ask(offset);
    };
    return html`
      <button type="button" class="button quiet" aria-label=${t(`${name}Page`)} @click=${turn}>${icon(name)}</button>`;
  }
}
