package magicboard.game;

import java.util.Arrays;

/** The exact cause of a refusal. Each package lists its own in an enum, and the pages translate them by name. */
public interface Reason {
    String name();

    ErrorCode code();

    /** An English sentence, in which {0}, {1} and so on stand for the refusal's values. */
    String template();

    default Refusal refusal(Object... args) {
        return new Refusal(this, Arrays.stream(args).map(String::valueOf).toList());
    }

    /** Throws this refusal if the condition holds. */
    default void refuseIf(boolean condition, Object... args) {
        if (condition) {
            throw refusal(args);
        }
    }
}
