import { html, nothing } from "../core/lit.js";
import { formatCode, parseCode } from "../core/room-code.js";
import { pageHeader, setTitle } from "../core/shell.js";
import { mount } from "../core/view.js";
import { t } from "../messages/not-found.js";
import "../board/magic-board.js";

// People type the code straight after the address that they see on the big screen.
const code = parseCode(location.pathname.replaceAll("%20", "").split("/").filter(Boolean).pop() ?? "");

mount(() => {
  setTitle(t("title"));
  return html`
    ${pageHeader()}
    <main class="page narrow stack center not-found">
      <magic-board .board=${"47261835"} aria-hidden="true"></magic-board>
      <h1>${t("title")}</h1>
      <p class="muted">${t("help")}</p>
      <div class="row center">
        ${code ? html`<a class="button primary" href="/join/${code}">${t("joinRoom", { code: formatCode(code) })}</a>` : nothing}
        <a class="button ${code ? "" : "primary"}" href="/">${t("home")}</a>
      </div>
    </main>`;
});
