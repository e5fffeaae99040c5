package magicboard.rooms;

import magicboard.game.Reason;
import magicboard.protocol.CloseCode;
import magicboard.protocol.Problem;

/** The far end of a socket. The loop calls these, so they must never block. */
public interface Peer {
    /** {@code more} says that another frame follows at once, so that both can go in one write. */
    void send(String frame, boolean more);

    default void send(String frame) {
        send(frame, false);
    }

    void close(CloseCode code, String reason);

    /** The room has accepted the hello. */
    void welcomed();

    /** Closes the socket because its room cannot be reached. */
    default void turnAway(Reason reason) {
        if (reason == RoomReason.NO_SUCH_ROOM) {
            // With no reason, so that a guessed code cannot be told from a wrong token.
            close(CloseCode.UNKNOWN, "");
        } else {
            // Clients come back sooner after these than when the server is in trouble.
            boolean isBrief = reason == RoomReason.STOPPING || reason == RoomReason.ROOM_MOVING;
            close(isBrief ? CloseCode.STOPPING : CloseCode.TRY_LATER, Problem.nameOf(reason));
        }
    }
}
