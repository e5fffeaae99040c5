package magicboard.protocol;

import java.util.List;
import magicboard.game.ErrorCode;
import magicboard.game.Reason;
import magicboard.game.Refusal;
import org.jspecify.annotations.Nullable;

/** A refusal as it is sent: the body of an HTTP error, and of an error message. */
public record Problem(
        ErrorCode code,
        String reason,
        String message,
        @Nullable List<String> args) {
    public static Problem of(Refusal refusal) {
        return of(refusal, refusal.reason().code());
    }

    static Problem of(Refusal refusal, ErrorCode code) {
        List<String> args = refusal.args().isEmpty() ? null : refusal.args();
        return new Problem(code, nameOf(refusal.reason()), refusal.getMessage(), args);
    }

    public static String nameOf(Reason reason) {
        return Wire.nameOf(reason.name());
    }
}
