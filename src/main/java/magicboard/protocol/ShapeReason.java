package magicboard.protocol;

import magicboard.game.ErrorCode;
import magicboard.game.Reason;

/** Why a message or a request body cannot be understood. */
public enum ShapeReason implements Reason {
    NOT_JSON(ErrorCode.BAD_REQUEST, "That is not a JSON object, or it names a field twice."),
    UNKNOWN_TYPE(ErrorCode.BAD_REQUEST, "There is no message of type {0}."),
    UNKNOWN_FIELD(ErrorCode.BAD_REQUEST, "There is no field called {0}."),
    FIELD_MISSING(ErrorCode.BAD_REQUEST, "The field {0} is missing."),
    NOT_TEXT(ErrorCode.BAD_REQUEST, "The field {0} must be text."),
    NOT_IN_RANGE(ErrorCode.BAD_REQUEST, "The field {0} must be a whole number from {1} to {2}."),
    NOT_A_FLAG(ErrorCode.BAD_REQUEST, "The field {0} must be true or false."),
    NOT_A_CHOICE(ErrorCode.BAD_REQUEST, "The field {0} must be one of: {1}."),
    NOT_A_LIST(ErrorCode.BAD_REQUEST, "The field {0} must be a list of 1 to {1} objects."),
    NOT_A_BOARD(ErrorCode.BAD_REQUEST, "The field {0} must be a board: the digits 1 to 8, each once."),
    NOT_A_TIME(ErrorCode.BAD_REQUEST, "The field {0} must be a time with its zone, such as 2030-01-31T16:00:00Z."),
    BAD_TOKEN(ErrorCode.BAD_REQUEST, "A token of your own is 32 to 256 letters, digits, dashes or underscores."),
    BAD_TITLE(ErrorCode.BAD_REQUEST, "A title has 1 to {0} visible characters."),
    BAD_MOVE(ErrorCode.BAD_MOVE, "A move is A, B or C."),
    PAR_AND_BOARDS(ErrorCode.BAD_REQUEST, "A round has either a par, or a start and a goal."),
    SAME_BOARDS(ErrorCode.BAD_REQUEST, "A round's start and goal must differ."),
    CLOSING_NEEDS_SELF_PACE(ErrorCode.BAD_REQUEST, "Only a self-paced room has a closing time (closesAt)."),
    CLOSING_NEEDED(
            ErrorCode.BAD_REQUEST, "A self-paced room with the same boards for all needs a closing time (closesAt)."),
    CLOSING_PAST(ErrorCode.BAD_REQUEST, "The closing time (closesAt) has already passed."),
    HELLO_FIRST(ErrorCode.BAD_REQUEST, "Say hello first, and only once.");

    private final ErrorCode code;
    private final String template;

    ShapeReason(ErrorCode code, String template) {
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
