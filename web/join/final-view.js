/** @import { ReviewRound, Season } from "../core/answers.js" */
/** @import { State } from "../core/protocol.js" */
/** @import { Session } from "../play/session.js" */
import { icon } from "../core/icons.js";
import { html, nothing } from "../core/lit.js";
import { heading } from "../core/message.js";
import { Resource } from "../core/resource.js";
import { Component } from "../core/view.js";
import { segmented, waiting } from "../core/widgets.js";
import { t } from "../messages/join.js";
import { figureList, outcomeFigures } from "../play/outcome.js";
import { reviewOf } from "../play/review-board.js";
import { seasonCard, standingsCard } from "./standings.js";

/** `<final-view>`: the end of a game, with the player's place, every round's review and the season. */
class FinalView extends Component {
  /** @type {Session | undefined} */
  session;
  /** @type {State | undefined} a new one may mean that reviews have opened, or a freeze has ended */
  state;
  /** @type {unknown} */
  onward;
  /** @type {Resource<{rounds: ReviewRound[]}> | undefined} */
  #reviews;
  /** @type {Resource<Season> | undefined} */
  #season;
  /** @type {number | undefined} */
  #chosenRound;

  /** @param {string} property */
  changed(property) {
    if (property !== "state" || !this.session) return;
    const { code, token } = this.session;
    this.#reviews?.refresh();
    this.#season?.refresh();
    this.#reviews ??= new Resource(`/api/rooms/${code}/review`, token, () => this.redraw());
    this.#season ??= new Resource(`/api/rooms/${code}/season`, token, () => this.redraw());
  }

  view() {
    const { session, state } = this;
    if (!session || !state?.you) return nothing;
    const { id, total } = state.you;
    const { standings } = session;
    const rank = state.frozen ? standings?.revealed?.find((row) => row.id === id)?.rank : state.you.rank;
    const isLive = state.settings.pace !== "self";
    const hasWon = isLive && rank === 1 && total > 0;
    const place = rank && standings ? t("placeOf", { rank, players: standings.players }) : "–";
    return html`
      <div class="card-columns" data-stage="finished">
        <section class="card stack outcome" data-outcome=${hasWon ? "perfect" : "finished"}>
          <div class="outcome-head">
            <span class="outcome-mark" aria-hidden="true">${isLive && rank ? rank : icon("check")}</span>
            <div>
              <p class="eyebrow">${state.settings.title ?? t("finalResult")}</p>
              ${heading(t(hasWon ? "youWon" : isLive ? "gameOver" : "allDone"))}
            </div>
          </div>
          ${figureList([
            [t("rank"), place],
            [t("points"), total],
          ])}
          ${state.frozen && !rank ? waiting(t("awaitReveal")) : nothing}
          ${this.onward}
        </section>
        <section class="card stack">
          <h2>${t("review")}</h2>${this.#reviews?.view(({ rounds }) => this.#rounds(rounds, state))}
        </section>
        <div class="stack">${standingsCard(session, 10)}${seasonCard(this.#season?.value, id)}</div>
      </div>`;
  }

  /**
   * @param {ReviewRound[]} rounds
   * @param {State} state
   */
  #rounds(rounds, { rules }) {
    const shown = rounds.find(({ round }) => round === this.#chosenRound) ?? rounds.at(-1);
    if (!shown) return html`<p class="empty">${t("noRounds")}</p>`;
    const options = rounds.map(({ round, solved }) => ({
      value: round,
      text: `${round} ${solved ? "✓" : "✕"}`,
      spoken: t("round", { round }),
    }));
    const picker = segmented(
      { name: "round", label: t("whichRound"), options, chosen: shown.round },
      (round) => {
        this.#chosenRound = round;
        this.redraw();
      },
    );
    return html`${rounds.length > 1 ? picker : nothing}${outcomeFigures({ ...shown, par: shown.puzzle.par })}${reviewOf(rules, shown)}`;
  }
}

Component.define("final-view", FinalView, ["session", "state", "onward"]);
