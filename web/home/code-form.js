import { ApiError, api, errorText } from "../core/api.js";
import { html } from "../core/lit.js";
import { parseCode } from "../core/room-code.js";
import { Component } from "../core/view.js";
import { onFields } from "../core/widgets.js";
import { t } from "../messages/home.js";

/** `<code-form>`: goes to the room of a typed code or a pasted link, or says what is wrong with it. */
class CodeForm extends Component {
  /** @type {(() => string) | undefined} worded when drawn, so that it follows the language */
  problem;

  /** @param {string} typed */
  async #enter(typed) {
    const code = parseCode(typed.replace(/^.*\/join\//, ""));
    this.problem = code ? undefined : () => t("badCode");
    if (!code) return;
    try {
      await api(`/api/rooms/${code}`);
      location.assign(`/join/${code}`);
    } catch (error) {
      const isUnknown = error instanceof ApiError && error.code === "not_found";
      this.problem = () => (isUnknown ? t("unknownCode") : errorText(error));
    }
  }

  view() {
    return html`
      <form class="card field" @submit=${onFields(({ code = "" }) => this.#enter(code))}>
        <label class="label" for="code">${t("roomCode")}</label>
        <div class="code-row">
          <input id="code" name="code" class="input large number" inputmode="numeric" autocomplete="off"
            enterkeyhint="go" placeholder="0000 0000" aria-describedby="code-problem" aria-invalid=${Boolean(this.problem)}>
          <button class="button primary large">${t("join")}</button>
        </div>
        <p id="code-problem" class="field-error" role="alert">${this.problem?.()}</p>
      </form>`;
  }
}

Component.define("code-form", CodeForm, ["problem"]);
