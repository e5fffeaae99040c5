package magicboard.game.play;

import magicboard.game.Attempt;
import magicboard.game.Game;
import magicboard.game.Phase;
import magicboard.game.Round;
import magicboard.game.Settings;
import org.jspecify.annotations.Nullable;

/** How much play time is left: of a round, of one attempt, and of a review. */
public final class Countdown {
    private static final long AUTO_REVIEW_MS = 10_000;

    private Countdown() {}

    /** The room's time for this round, which a player's extra time may outlast. Absent if untimed. */
    public static @Nullable Long remainingMs(Game game, Round round, long now) {
        return remainingMs(game, round.openedAt(), round.addedSeconds(), now);
    }

    public static @Nullable Long remainingMs(Game game, Attempt attempt, long now) {
        return remainingMs(
                game,
                attempt.beganAt(),
                attempt.round().addedSeconds() + attempt.seat().extraSeconds(),
                now);
    }

    private static @Nullable Long remainingMs(Game game, long beganAt, int moreSeconds, long now) {
        Integer seconds = game.settings().roundSeconds();
        return seconds == null ? null : timeLeft(game, beganAt + 1000L * (seconds + moreSeconds), now);
    }

    /** How long the present review lasts, if the next round follows by itself. */
    public static @Nullable Long nextInMs(Game game, long now) {
        Round round = game.currentRound();
        if (round == null || game.phase() != Phase.REVIEW || game.settings().pace() != Settings.Pace.AUTO) {
            return null;
        }
        return timeLeft(game, round.endedAt() + AUTO_REVIEW_MS, now);
    }

    private static long timeLeft(Game game, long deadline, long now) {
        return Math.max(0, deadline - game.clock().playTime(now));
    }

    static boolean isTooLate(Turn turn, Attempt attempt) {
        return hasRunOut(remainingMs(turn.game(), attempt, turn.now()))
                || turn.settings().closedAt(turn.now());
    }

    static boolean hasRunOut(@Nullable Long remainingMs) {
        return remainingMs != null && remainingMs == 0;
    }
}
