package magicboard.daily;

import magicboard.game.ErrorCode;
import magicboard.game.Reason;

/** Why a daily puzzle cannot be shown. */
public enum DailyReason implements Reason {
    NO_SUCH_DAY(ErrorCode.NOT_FOUND, "There was no daily puzzle on that day.");

    private final ErrorCode code;
    private final String template;

    DailyReason(ErrorCode code, String template) {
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
