/** @import { Connection } from "../core/connection.js" */
/** @import { Standings, StandingsRow } from "../core/protocol.js" */
import { cssVars, html, nothing, repeat } from "../core/lit.js";
import { Component, reducedMotion } from "../core/view.js";
import { t } from "../messages/standings.js";
import { fit } from "./fit.js";
import { PageTour } from "./page-tour.js";
import { legend, rowView } from "./row.js";
import { shrinkToFit } from "./shrink.js";
import { teamColours } from "./team-look.js";

const COLUMN_EM = { names: 9.5, points: 15, progress: 18 };
/** Where most names are longer, as nicknames and full names are, all are set smaller. */
const LONG_NAME = 12;
const SMALLEST_NAME = 0.7;
const SLIDE = { duration: 600, easing: "cubic-bezier(0.2, 0.8, 0.2, 1)" };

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
  /** Marks who is offline, which says nothing once a game is over. */
  presence = true;
  autoPage = false;
  /** @type {((row: StandingsRow) => void) | undefined} makes each row a button */
  pick;

  #space = { width: 0, height: 0 };
  #resizes = new ResizeObserver(([{ contentRect, target }]) => {
    const em = Number.parseFloat(getComputedStyle(target).fontSize);
    this.#space = { width: contentRect.width / em, height: contentRect.height / em };
    this.redraw();
  });
  #pages = new PageTour(this);
  /** @type {WeakMap<Element, string>} */
  #places = new WeakMap();
  /** @type {WeakMap<Element, Animation>} */
  #slides = new WeakMap();

  connectedCallback() {
    super.connectedCallback();
    this.#pages.start();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#pages.stop();
    this.#resizes.disconnect();
  }

  view() {
    const { standings, detail, showRound, presence, pick } = this;
    if (!standings) return nothing;
    // The lobby is where players learn their team.
    const namesTeams = detail === "names" && standings.teams !== undefined;
    const columnEm = COLUMN_EM[detail] + (showRound ? 2 : 0) + (namesTeams ? 4 : 0);
    const { columns, rows, scale, rowEm, roomy, pageSize } = fit(standings.players, this.#space, columnEm);
    this.#pages.size = pageSize;
    this.style.setProperty("--players", String(standings.players));
    const shown = this.#space.height ? standings.rows.slice(0, pageSize) : [];
    const crowded = !roomy && shown.filter(({ name }) => name.length > LONG_NAME).length > shown.length / 2;
    const look = {
      detail,
      showRound,
      presence,
      pick,
      roomy: roomy || namesTeams,
      colourOf: teamColours(standings.teams),
    };
    return html`
      <div class="leaderboard-space">
        ${standings.players === 0 ? html`<p class="empty">${t("nobodyYet")}</p>` : nothing}
        <ol class="plain-list ${crowded ? "long-names" : ""}" aria-label=${t(detail === "names" ? "players" : "standings")}
          ${cssVars({ "--columns": columns, "--scale": scale, "--row-height": `${rowEm}em` })}>
          ${repeat(
            shown,
            (row) => row.id,
            (row, index) => html`
              <li data-player=${row.id} ${cssVars({ "--above": shown.length - index })}
                .place=${`translate(${Math.floor(index / rows) * 100}%, ${(index % rows) * 100}%)`}>
                ${rowView(row, look)}
              </li>`,
          )}
        </ol>
      </div>
      <div class="leaderboard-foot">
        ${detail === "progress" && shown.length ? legend() : nothing}${this.#pages.view(shown.length)}
      </div>`;
  }

  drawn() {
    const space = this.querySelector(".leaderboard-space");
    if (!space || !this.standings) return;
    this.#resizes.observe(space);
    this.#pages.leaveEmptyPage();
    this.#slideRows();
    shrinkToFit(this.querySelectorAll(".standing-name"), SMALLEST_NAME);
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
      // Two animations of one transform would both fall back to the main thread.
      this.#slides.get(item)?.cancel();
      if (from && !reducedMotion.matches)
        this.#slides.set(item, item.animate({ transform: [from, to] }, SLIDE));
    }
  }
}

Component.define("live-leaderboard", Leaderboard, [
  "standings",
  "connection",
  "detail",
  "showRound",
  "presence",
  "autoPage",
  "pick",
]);
