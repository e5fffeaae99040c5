package magicboard.rooms;

import magicboard.game.ErrorCode;
import magicboard.game.Reason;

/** Why a room cannot be reached. */
public enum RoomReason implements Reason {
    NO_SUCH_ROOM(ErrorCode.NOT_FOUND, "There is no room with that code."),
    ROOM_UNREADABLE(
            ErrorCode.UNAVAILABLE,
            "This room's stored data cannot be read. It has been left as it is; tell whoever runs the server."),
    CANNOT_SAVE(ErrorCode.UNAVAILABLE, "The server cannot save right now. Try again in a moment."),
    ROOM_MOVING(ErrorCode.UNAVAILABLE, "This room is moving to another server. Try again in a moment."),
    SERVER_FULL(ErrorCode.UNAVAILABLE, "The server is full. Try again in a moment."),
    ROOM_TOO_LARGE(
            ErrorCode.LIMIT, "This server has too little memory for so large a room. Use fewer players or rounds."),
    TOO_MANY_COMMANDS(ErrorCode.TOO_MANY, "This room has had too many commands at once. Try again in a moment."),
    STOPPING(ErrorCode.UNAVAILABLE, "The server is restarting. Try again in a moment.");

    private final ErrorCode code;
    private final String template;

    RoomReason(ErrorCode code, String template) {
        this.code = code;
        this.template = template;
    }

    @Override
    public ErrorCode code() {
        return code;
    }

    @Override
    public String template() {
        return template;
    }
}
