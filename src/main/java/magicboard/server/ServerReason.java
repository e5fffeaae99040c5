package magicboard.server;

import magicboard.game.ErrorCode;
import magicboard.game.Reason;

/** Why the server turns a request away before any room sees it. */
enum ServerReason implements Reason {
    NO_TOKEN(ErrorCode.UNAUTHORIZED, "This needs a token in the Authorization header."),
    WRONG_TOKEN(ErrorCode.FORBIDDEN, "That token does not allow this."),
    CUSTOM_BOARDS_RESERVED(ErrorCode.FORBIDDEN, "Custom boards need the teacher key."),
    HOSTING_RESERVED(ErrorCode.FORBIDDEN, "On this server, hosting needs the teacher key."),
    NOT_A_HOSTED_ROOM(ErrorCode.FORBIDDEN, "A practice or daily room is part of no series of games."),
    NOT_A_PRACTICE_ROUND(ErrorCode.FORBIDDEN, "Only a practice round that has ended can be tried again."),
    NOT_A_NODE(ErrorCode.FORBIDDEN, "Only a node of this cluster may relay a request."),
    NO_SUCH_PATH(ErrorCode.NOT_FOUND, "There is nothing at this address."),
    BAD_HTTP(ErrorCode.BAD_REQUEST, "The request is not well formed."),
    BAD_ADDRESS(ErrorCode.BAD_REQUEST, "The address must be a web address, such as https://board.example.org."),
    QR_TOO_LONG(ErrorCode.BAD_REQUEST, "A QR code holds at most {0} characters."),
    BODY_TOO_LARGE(ErrorCode.TOO_LARGE, "A request holds at most 1 MiB."),
    TOO_MANY_ROOMS(ErrorCode.TOO_MANY, "Too many rooms were opened from your network. Try again in a moment."),
    TOO_MANY_WRONG_CODES(ErrorCode.TOO_MANY, "Too many wrong codes came from your network. Try again in a moment."),
    TOO_MANY_WRONG_PINS(ErrorCode.TOO_MANY, "Too many wrong PINs for this name. Use your link, or wait five minutes."),
    SERVER_FAULT(ErrorCode.UNAVAILABLE, "The server could not do that. Try again in a moment.");

    private final ErrorCode code;
    private final String template;

    ServerReason(ErrorCode code, String template) {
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
