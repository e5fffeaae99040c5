import { api } from "../core/api.js";
import { complain, confirmDialog } from "../core/feedback.js";
import { hostedRooms } from "../core/storage.js";
import { t } from "../messages/teacher.js";
import { hostToken, roomName } from "./access.js";

/**
 * @param {{code: string, title?: string}} room
 * @returns {Promise<boolean>} whether the teacher confirmed, and the room is gone
 */
export async function deleteRoom(room) {
  const title = t("deleteTitle", { room: roomName(room) });
  if (!(await confirmDialog({ title, body: t("deleteBody"), action: t("delete"), danger: true })))
    return false;
  try {
    await api(`/api/rooms/${room.code}`, { method: "DELETE", token: hostToken(room.code) });
  } catch (error) {
    complain(error);
    return false;
  }
  hostedRooms.remove(room.code);
  return true;
}
