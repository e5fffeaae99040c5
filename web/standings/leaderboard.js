/** @import { Connection } from "../core/connection.js" */
/** @import { Standings, StandingsRow } from "../core/protocol.js" */
import { reducedMotion } from "../board/magic-board.js";
import { formatNumber } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { cssVars, html, nothing, repeat } from "../core/lit.js";
import { Component } from "../core/view.js";
import { t } from "../messages/standings.js";
import { fit } from "./fit.js";
import { legend, rowView } from "./row.js";
import { teamColours } from "./team-look.js";

const COLUMN_EM = { names: 11, points: 15, progress: 18 };
const SLIDE = { duration: 600, easing: "cubic-bezier(0.2, 0.8, 0.2, 1)" };
const TURN_MS = 7000;
/** The leaders come back after this many other pages, or 5,000 players would hide them for minutes. */
const PAGES_BETWEEN_LEADERS = 3;

/**
 * `<live-leaderboard .standings=${standings} .connection=${connection}>`: fits as many rows as its height
 * and width allow, and pages through the rest. Give it a height, or it takes one for up to 12 rows.
 */
class Leaderboard extends Component {
  /** @type {Standings | undefined} */
  standings;
  /** @type {Connection | undefined} asked for other pages; without it there is one page */
  connection;
  /** @type {keyof typeof COLUMN_EM} names alone, with rank and points, or with the round's moves too */
  detail = "progress";
  /** For self-paced rooms: says which round each player is in. */
  showRound = false;
  autoPage = false;
  /** @type {((row: StandingsRow) => void) | undefined} makes each row a button */
  pick;

  #space = { width: 0, height: 0 };
  #resizes = new ResizeObserver(([{ contentRect, target }]) => {
    const em = Number.parseFloat(getComputedStyle(target).fontSize);
    this.#space = { width: contentRect.width / em, height: contentRect.height / em };
    this.redraw();
  });
  #pageSize = 1;
  #timer = 0;
  #turns = 0;
  #tourOffset = 0;
  /** @type {WeakMap<Element, string>} */
  #places = new WeakMap();

  connectedCallback() {
    super.connectedCallback();
    this.#restartTimer();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    clearInterval(this.#timer);
    this.#resizes.disconnect();
    if (this.standings?.offset) this.#ask(0);
  }

  #restartTimer() {
    clearInterval(this.#timer);
    this.#timer = setInterval(() => this.#tour(), TURN_MS);
  }

  #tour() {
    const players = this.standings?.players ?? 0;
    if (!this.autoPage || players <= this.#pageSize || this.querySelector(":focus-visible")) return;
    const next = this.#tourOffset + this.#pageSize;
    if (next >= players) this.#tourOffset = 0;
    const toLeaders = next >= players || this.#turns === PAGES_BETWEEN_LEADERS;
    this.#turns = toLeaders ? 0 : this.#turns + 1;
    if (!toLeaders) this.#tourOffset = next;
    this.#ask(toLeaders ? 0 : next);
  }

  /** @param {number} offset */
  #ask(offset) {
    this.connection?.send({ type: "page", offset });
  }

  view() {
    const { standings, detail, showRound, pick } = this;
    if (!standings) return nothing;
    const layout = fit(standings.players, this.#space, COLUMN_EM[detail] + (showRound ? 2 : 0));
    const { columns, rows, scale, rowEm, roomy, pageSize } = layout;
    this.#pageSize = pageSize;
    this.style.setProperty("--players", String(standings.players));
    const shown = this.#space.height ? standings.rows.slice(0, pageSize) : [];
    const look = { detail, showRound, pick, roomy, colourOf: teamColours(standings.teams) };
    return html`
      <div class="leaderboard-space">
        ${standings.players === 0 ? html`<p class="empty">${t("nobodyYet")}</p>` : nothing}
        <ol class="plain-list" aria-label=${t(detail === "names" ? "players" : "standings")}
          ${cssVars({ "--columns": columns, "--scale": scale, "--row-height": `${rowEm}em` })}>
          ${repeat(
            shown,
            (row) => row.id,
            (row, index) => html`
              <li data-player=${row.id} .place=${`translate(${Math.floor(index / rows) * 100}%, ${(index % rows) * 100}%)`}>
                ${rowView(row, look)}
              </li>`,
          )}
        </ol>
      </div>
      <div class="leaderboard-foot">
        ${detail === "progress" && shown.length ? legend() : nothing}${this.#pager(standings, shown.length)}
      </div>`;
  }

  /**
   * @param {Standings} standings
   * @param {number} shown
   */
  #pager({ offset, players }, shown) {
    if (!this.connection || !shown || shown >= players) return nothing;
    /** @type {(name: "first" | "previous" | "next", to: number) => unknown} */
    const button = (name, to) => {
      const turn = () => {
        this.#tourOffset = to;
        this.#restartTimer();
        this.#ask(to);
      };
      return html`
        <button type="button" class="button quiet" aria-label=${t(`${name}Page`)} @click=${turn}>${icon(name)}</button>`;
    };
    const lastPage = Math.floor((players - 1) / this.#pageSize) * this.#pageSize;
    const [from, to, total] = [offset + 1, offset + shown, players].map((number) => formatNumber(number));
    return html`
      <div class="pager">
        ${button("first", 0)}${button("previous", offset ? Math.max(0, offset - this.#pageSize) : lastPage)}
        <span class="number">${t("pageRange", { from, to, total })}</span>
        ${button("next", offset + shown < players ? offset + shown : 0)}
      </div>`;
  }

  drawn() {
    const space = this.querySelector(".leaderboard-space");
    if (!space || !this.standings) return;
    this.#resizes.observe(space);
    const { offset, players, rows } = this.standings;
    if (offset > 0 && (rows.length === 0 || players <= this.#pageSize)) this.#ask(0);
    this.#slideRows();
  }

  /** Rows stay in rank order in the document, for screen readers. Moving one would cancel a CSS transition. */
  #slideRows() {
    const moves = Array.from(this.querySelectorAll("li"))
      .map((item) => ({ item, from: this.#places.get(item), to: String(Reflect.get(item, "place")) }))
      .filter(({ from, to }) => from !== to)
      // All reads come before any write. A row that is still sliding goes on from where it is.
      .map((move) => ({ ...move, from: move.from && getComputedStyle(move.item).transform }));
    for (const { item, from, to } of moves) {
      this.#places.set(item, to);
      item.style.transform = to;
      if (from && !reducedMotion.matches) item.animate({ transform: [from, to] }, SLIDE);
    }
  }
}

Component.define("live-leaderboard", Leaderboard, [
  "standings",
  "connection",
  "detail",
  "showRound",
  "autoPage",
  "pick",
]);
