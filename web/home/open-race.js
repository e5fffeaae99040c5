/** @import { NewRoom, OpenedRoom } from "../core/answers.js" */
import { api } from "../core/api.js";
import { language } from "../core/i18n.js";
import { hostedRooms, teacherKey } from "../core/storage.js";
import { t } from "../messages/home.js";

/** @type {NewRoom} */
const RACE = {
  pace: "auto",
  tiebreak: "time",
  roundSeconds: 90,
  rounds: [{ par: 2 }, { par: 3 }, { par: 4 }],
};

/** Opens a room whose host plays too, and returns its code. */
export async function openRace() {
  const title = t("raceTitle");
  /** @type {OpenedRoom} */
  const { code, hostToken } = await api("/api/rooms", {
    body: { ...RACE, title, language: language() },
    token: teacherKey.get(),
  });
  hostedRooms.set(code, { token: hostToken, title, race: true });
  return code;
}
