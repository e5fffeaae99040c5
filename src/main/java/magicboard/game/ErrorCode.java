package magicboard.game;

/** The kinds of refusal that programs tell apart. */
public enum ErrorCode {
    BAD_MESSAGE,
    BAD_MOVE,
    BAD_REQUEST,
    UNAUTHORIZED,
    FORBIDDEN,
    NOT_FOUND,
    NAME_TAKEN,
    WRONG_ROUND,
    NOT_PLAYING,
    OUT_OF_ORDER,
    LIMIT,
    TOO_LARGE,
    TOO_MANY,
    UNAVAILABLE
}
