/** @import { RoomSummary } from "../core/answers.js" */
/** @import { Entry } from "./room-row.js" */
import { api } from "../core/api.js";
import { html, nothing, repeat } from "../core/lit.js";
import { hostedRooms, teacherKey } from "../core/storage.js";
import { Component } from "../core/view.js";
import { button, failureNotice, segmented, waiting } from "../core/widgets.js";
import { t } from "../messages/host-setup.js";
import { deleteRoom } from "../teacher/delete-room.js";
import { roomRow } from "./room-row.js";

const OWN_BATCH = 10;
const SERVER_BATCH = 100;

/** `<past-rooms .teacher>`: the rooms of this browser, or with the teacher key all on the server. */
class PastRooms extends Component {
  teacher = false;
  all = false;
  /** @type {Entry[]} */
  #entries = [];
  #more = false;
  #loading = false;
  /** @type {unknown} */
  #failure;

  connectedCallback() {
    super.connectedCallback();
    this.changed();
  }

  changed() {
    if (!this.isConnected) return;
    this.#entries = [];
    this.#load();
  }

  async #load() {
    const entries = this.#entries;
    const everyRoom = this.teacher && this.all;
    this.#loading = true;
    this.#failure = undefined;
    this.redraw();
    try {
      const batch = await (everyRoom ? serverRooms(entries.length) : ownRooms(entries.length));
      if (entries !== this.#entries) return;
      const listed = new Set(entries.map(({ code }) => code));
      entries.push(...batch.filter(({ code }) => !listed.has(code)));
      this.#more = everyRoom ? batch.length === SERVER_BATCH : entries.length < hostedRooms.all().length;
    } catch (error) {
      this.#failure = error;
    }
    this.#loading = false;
    this.redraw();
  }

  /** @param {Entry} entry */
  async #remove(entry) {
    if (!entry.summary) hostedRooms.remove(entry.code);
    else if (!(await deleteRoom(entry))) return;
    this.#entries.splice(this.#entries.indexOf(entry), 1);
    this.querySelector("h2")?.focus();
    this.redraw();
  }

  view() {
    const options = [
      { value: false, text: t("thisBrowser") },
      { value: true, text: t("allRooms") },
    ];
    const scope = segmented({ name: "scope", options, chosen: this.all }, (all) =>
      Object.assign(this, { all }),
    );
    const rows = repeat(
      this.#entries,
      ({ code }) => code,
      (entry) => roomRow(entry, () => this.#remove(entry)),
    );
    return html`
      <section class="stack" aria-labelledby="past-rooms">
        <div class="row spread">
          <h2 id="past-rooms" tabindex="-1">${t("yourRooms")}</h2>
          ${this.teacher ? scope : nothing}
        </div>
        ${this.#entries.length > 0 ? html`<ul class="plain-list card past-rooms">${rows}</ul>` : nothing}
        ${this.#footer()}
      </section>`;
  }

  #footer() {
    if (this.#loading) return waiting();
    if (this.#failure) return failureNotice(this.#failure, () => this.#load());
    if (this.#more) return button(t("olderRooms"), () => this.#load());
    return this.#entries.length === 0 ? html`<p class="empty">${t("noRooms")}</p>` : nothing;
  }
}

/**
 * @param {number} offset
 * @returns {Promise<Entry[]>}
 */
async function serverRooms(offset) {
  /** @type {{rooms: RoomSummary[]}} */
  const { rooms } = await api(`/api/rooms?offset=${offset}`, { token: teacherKey.get() });
  return rooms.map((summary) => ({ code: summary.code, title: summary.title, summary }));
}

/**
 * @param {number} offset
 * @returns {Promise<Entry[]>}
 */
function ownRooms(offset) {
  const batch = hostedRooms.all().slice(offset, offset + OWN_BATCH);
  return Promise.all(
    batch.map(async ({ code, title, token }) => {
      /** @type {Promise<RoomSummary>} */
      const request = api(`/api/rooms/${code}/summary`, { token });
      const summary = await request.catch((error) => {
        if (error.status === 403 || error.status === 404) return undefined;
        throw error;
      });
      return { code, title: summary ? summary.title : title, summary };
    }),
  );
}

Component.define("past-rooms", PastRooms, ["teacher", "all"]);
