/** @import { Named } from "../core/protocol.js" */
import { folded } from "../core/folded.js";
import { html, nothing } from "../core/lit.js";
import { button } from "../core/widgets.js";
import { t } from "../messages/join.js";

/** A roster longer than this gets a box to search it. */
const SEARCH_FROM = 12;

/**
 * @param {Named[]} roster the free seats
 * @param {string} typed
 * @param {(event: Event & {target: HTMLInputElement}) => void} onType
 * @param {(seat: string) => void} pick
 */
export function rosterPicker(roster, typed, onType, pick) {
  const isLong = roster.length > SEARCH_FROM;
  const matches = roster.filter(({ name }) => !isLong || folded(name).includes(folded(typed)));
  const search = html`
    <input class="input" type="search" aria-label=${t("findName")} placeholder=${t("findName")}
      value=${typed} @input=${onType}>`;
  return html`
    <h2 class="label center">${t("pickName")}</h2>
    ${isLong ? search : nothing}
    <ul class="plain-list roster">
      ${matches.map(({ id, name }) => html`<li>${button(name, () => pick(id), { look: "wide" })}</li>`)}
    </ul>
    ${matches.length ? nothing : html`<p class="muted center">${t("noSuchName")}</p>`}`;
}
