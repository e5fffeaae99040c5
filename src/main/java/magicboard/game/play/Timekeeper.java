package magicboard.game.play;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import magicboard.game.Attempt;
import magicboard.game.Game;
import magicboard.game.Phase;
import magicboard.game.PlayEvent;
import magicboard.game.RoomEvent;
import magicboard.game.Round;
import magicboard.game.Settings;
import org.jspecify.annotations.Nullable;

/** What happens because time passes. */
public final class Timekeeper {
    private static final long OFFLINE_PATIENCE_MS = 30_000;
    private static final long AUTO_REVIEW_MS = 10_000;
    // Long enough for a debrief, and for the host to add a deciding round.
    private static final long LAST_REVIEW_MS = Duration.ofMinutes(10).toMillis();

    private Timekeeper() {}

    /** To be called a few times a second while the room is loaded. */
    public static void tick(Turn turn) {
        Game game = turn.game();
        closeIfDue(turn);
        if (game.finished() || game.clock().paused()) {
            return;
        }
        Round round = game.currentRound();
        if (round == null) {
            game.rounds().forEach(dealt -> stopLateAttempts(turn, dealt));
        } else if (round.ended()) {
            leaveReviewIfDue(turn, round);
        } else if (isOver(turn, round)) {
            Rounds.end(turn, round.number());
        } else {
            stopLateAttempts(turn, round);
        }
    }

    /** The closing time is wall time: neither a pause nor an outage moves it. */
    public static void closeIfDue(Turn turn) {
        Instant closesAt = turn.settings().closesAt();
        if (closesAt != null && turn.settings().closedAt(turn.now())) {
            Rounds.finish(
                    new Turn(turn.game(), turn.presence(), closesAt.toEpochMilli(), turn.random(), turn.journal()));
        }
    }

    /** Gives back the time since the server went down, or fell asleep. */
    public static void forgiveOutage(Turn turn, long since) {
        if (hasRunningClock(turn.game())) {
            turn.record(new RoomEvent.Interrupted(turn.now(), since));
        }
    }

    /** Whether something will happen by itself, in play time. Such a room has to stay loaded. */
    public static boolean hasRunningClock(Game game) {
        if (game.finished() || game.clock().paused()) {
            return false;
        } else if (game.settings().selfPaced()) {
            return game.settings().roundSeconds() != null
                    && game.rounds().stream().anyMatch(round -> !round.inPlay().isEmpty());
        }
        return game.phase() == Phase.ROUND || game.roundNumber() == game.plans().size();
    }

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

    private static boolean hasRunOut(@Nullable Long remainingMs) {
        return remainingMs != null && remainingMs == 0;
    }

    private static boolean isOver(Turn turn, Round round) {
        boolean timeIsUp = hasRunOut(remainingMs(turn.game(), round, turn.now()));
        return (timeIsUp && round.inPlay().stream().allMatch(attempt -> isTooLate(turn, attempt)))
                || onlyAbsenteesRemain(turn, round);
    }

    // Someone who is done must have been online for the whole wait. Otherwise the first phone to come back after a
    // Wi-Fi outage would end the round for all the others. Phones fall asleep in a pause, so the wait begins again
    // after it.
    private static boolean onlyAbsenteesRemain(Turn turn, Round round) {
        Presence presence = turn.presence();
        long since = turn.now() - OFFLINE_PATIENCE_MS;
        return turn.game().clock().runningSince() <= since
                && round.inPlay().stream().allMatch(attempt -> presence.offlineEverSince(attempt.seat(), since))
                && round.attempts().stream()
                        .anyMatch(attempt -> attempt.done() && presence.onlineEverSince(attempt.seat(), since));
    }

    private static void stopLateAttempts(Turn turn, Round round) {
        boolean anyMayBeLate = turn.settings().selfPaced()
                ? turn.settings().roundSeconds() != null
                : hasRunOut(remainingMs(turn.game(), round, turn.now()));
        if (anyMayBeLate) {
            for (Attempt attempt : List.copyOf(round.inPlay())) {
                if (isTooLate(turn, attempt)) {
                    turn.record(new PlayEvent.Stopped(turn.now(), attempt.seat().id()));
                }
            }
        }
    }

    private static void leaveReviewIfDue(Turn turn, Round round) {
        boolean autoReviewIsOver = hasRunOut(nextInMs(turn.game(), turn.now()));
        if (round.number() < turn.game().plans().size()) {
            if (autoReviewIsOver && turn.presence().anyoneOnline()) {
                Rounds.start(turn, round.number() + 1);
            }
        } else if (autoReviewIsOver || turn.playTime() - round.endedAt() >= LAST_REVIEW_MS) {
            Rounds.finish(turn);
        }
    }
}
