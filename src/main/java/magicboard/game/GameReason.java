package magicboard.game;

import static magicboard.game.ErrorCode.BAD_REQUEST;
import static magicboard.game.ErrorCode.FORBIDDEN;
import static magicboard.game.ErrorCode.LIMIT;
import static magicboard.game.ErrorCode.NOT_FOUND;
import static magicboard.game.ErrorCode.NOT_PLAYING;

/** Why the rules refuse something. */
public enum GameReason implements Reason {
    NAME_EMPTY(BAD_REQUEST, "A name needs at least one visible character."),
    NAME_TOO_LONG(BAD_REQUEST, "A name has at most {0} characters."),
    NAME_TAKEN(ErrorCode.NAME_TAKEN, "Someone here is already called {0}."),
    SEAT_TAKEN(ErrorCode.NAME_TAKEN, "Someone has already taken that name."),
    NOT_ON_LIST(BAD_REQUEST, "{0} is not on the class list. Check the spelling, or add your last name."),
    NO_SUCH_PLAYER(NOT_FOUND, "There is no such player in this room."),
    CARD_NEEDED(FORBIDDEN, "Join this room with your personal link, or with your name and PIN."),
    WRONG_PASS(FORBIDDEN, "That link does not fit. Ask your teacher for a new one."),
    WRONG_PIN(FORBIDDEN, "That name and PIN do not match. Type both as they are on your card, or ask your teacher."),
    ROOM_LOCKED(FORBIDDEN, "This room is locked."),
    ROOM_FULL(LIMIT, "A room holds at most {0} players."),
    GAME_OVER(NOT_PLAYING, "This game is over."),
    HOST_ONLY(FORBIDDEN, "Only the host can do that."),
    PLAYERS_ONLY(FORBIDDEN, "Only a player can do that."),
    NOT_AT_THIS_PACE(FORBIDDEN, "That cannot be done at this room's pace."),
    ONLY_SEAT(FORBIDDEN, "The seat of a practice or daily room cannot be given up."),
    UNDO_OFF(FORBIDDEN, "Undo and reset are switched off in this room."),
    HINTS_OFF(FORBIDDEN, "Hints are switched off in this room."),
    UNTIMED(FORBIDDEN, "Rounds in this room have no time limit."),
    WRONG_ROUND(ErrorCode.WRONG_ROUND, "That does not apply to round {0} now."),
    NO_ROUND_IN_PLAY(NOT_PLAYING, "No round is in play."),
    ROUND_IN_PLAY(NOT_PLAYING, "The round in play has to end first."),
    NOT_ADMITTED(NOT_PLAYING, "Wait for the host to let you in."),
    PAUSED(NOT_PLAYING, "The game is paused."),
    ROUND_OVER(NOT_PLAYING, "Your round is over."),
    AT_GOAL(NOT_PLAYING, "You are at the goal. Undo or reset to look for a shorter way."),
    NOT_FINISHED(NOT_PLAYING, "Finish the game first."),
    OUT_OF_ORDER(ErrorCode.OUT_OF_ORDER, "The next seq is {0}."),
    TOO_MANY_ACTIONS(LIMIT, "A round allows {0} actions. You can still give up."),
    NO_HINTS_LEFT(LIMIT, "You have no hints left in this round."),
    TOO_MANY_ROUNDS(LIMIT, "A room has at most {0} rounds."),
    TOO_MUCH_TIME(LIMIT, "At most {0} seconds can be added to a round.");

    private final ErrorCode code;
    private final String template;

    GameReason(ErrorCode code, String template) {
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
