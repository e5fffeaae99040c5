/** @import { Move, Rules } from "../core/protocol.js" */
import { ShortcutComponent } from "../core/keys.js";
import { html, nothing } from "../core/lit.js";
import { Component } from "../core/view.js";
import { t } from "../messages/common.js";
import { movePicture } from "./move-picture.js";
import { MOVES } from "./moves.js";

/** `<move-pad .rules=${rules} @move=${(event) => play(event.detail)}>`: buttons, and the keys A B C or 1 2 3. */
class MovePad extends ShortcutComponent {
  /** @type {Rules | undefined} */
  rules;
  /** @type {Move | undefined} the move to highlight */
  hint;
  disabled = false;

  /** @param {string} key */
  onShortcut(key) {
    const move = MOVES.find((name, index) => key === name.toLowerCase() || key === String(index + 1));
    if (!move || this.disabled) return false;
    const button = this.querySelector(`[data-move="${move}"]`);
    button?.classList.add("pressed");
    setTimeout(() => button?.classList.remove("pressed"), 100);
    this.#play(move);
    return true;
  }

  /** @param {Move} move */
  #play(move) {
    if (!this.disabled) this.dispatchEvent(new CustomEvent("move", { detail: move }));
  }

  view() {
    const { rules } = this;
    if (!rules) return nothing;
    // aria-disabled, because a disabled button would drop the keyboard's focus at every pause.
    const buttons = MOVES.map(
      (move) => html`
        <button type="button" class="button move-button ${move === this.hint ? "hinted" : ""}"
          data-move=${move} aria-disabled=${this.disabled} aria-keyshortcuts=${move}
          @click=${() => this.#play(move)}>
          ${movePicture(move, rules)}
          <span class="move-caption"><b>${move}</b> ${t(`move${move}`)}</span>
          ${move === this.hint ? html`<span class="visually-hidden">${t("suggested")}</span>` : nothing}
        </button>`,
    );
    return html`<div class="move-pad" role="group" aria-label=${t("movePad")}>${buttons}</div>`;
  }
}

Component.define("move-pad", MovePad, ["rules", "hint", "disabled"]);
