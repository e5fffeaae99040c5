import { t } from "../messages/common.js";
import { api } from "./api.js";
import { html, nothing } from "./lit.js";
import { Component } from "./view.js";

/** The blank border that scanners need, in modules. */
const MARGIN = 4;
const RETRY_MS = 5000;

/** `<qr-code .text=${url}>`: a square as wide as its container, dark on white in either theme. */
class QrCode extends Component {
  text = "";
  /** @type {string[] | undefined} */
  #rows;
  #failed = false;

  changed() {
    this.#rows = undefined;
    this.#failed = false;
    if (this.text) this.#fetch(this.text);
  }

  /** @param {string} text */
  async #fetch(text) {
    /** @type {Promise<{rows: string[]}>} */
    const request = api("/api/qr", { body: { text } });
    const answer = await request.catch(() => undefined);
    if (text !== this.text) return;
    this.#rows = answer?.rows;
    this.#failed = !answer;
    this.redraw();
    if (!answer) setTimeout(() => this.isConnected && text === this.text && this.#fetch(text), RETRY_MS);
  }

  view() {
    if (!this.#rows) return this.#failed ? html`<p>${t("qrFailed")}</p>` : nothing;
    const size = this.#rows.length + 2 * MARGIN;
    const runs = this.#rows.flatMap((row, y) =>
      Array.from(
        row.matchAll(/1+/g),
        ({ index, 0: run }) => `M${index + MARGIN} ${y + MARGIN}h${run.length}v1h-${run.length}z`,
      ),
    );
    return html`
      <svg viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges" role="img" aria-label=${t("qrCode")}>
        <path d=${runs.join("")}></path>
      </svg>`;
  }
}

Component.define("qr-code", QrCode, ["text"]);
