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
import magicboard.game.Seat;

/** What happens because time passes. */
public final class Timekeeper {
    private static final long OFFLINE_PATIENCE_MS = 30_000;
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

    private static boolean isOver(Turn turn, Round round) {
        boolean timeIsUp = Countdown.hasRunOut(Countdown.remainingMs(turn.game(), round, turn.now()));
        return (timeIsUp && round.inPlay().stream().allMatch(attempt -> Countdown.isTooLate(turn, attempt)))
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
                : Countdown.hasRunOut(Countdown.remainingMs(turn.game(), round, turn.now()));
        if (anyMayBeLate) {
            for (Attempt attempt : List.copyOf(round.inPlay())) {
                if (Countdown.isTooLate(turn, attempt)) {
                    turn.record(new PlayEvent.Stopped(turn.now(), attempt.seat().id()));
                }
            }
        }
    }

    private static void leaveReviewIfDue(Turn turn, Round round) {
        boolean autoReviewIsOver = Countdown.hasRunOut(Countdown.nextInMs(turn.game(), turn.now()));
        if (round.number() < turn.game().plans().size()) {
            if (autoReviewIsOver && turn.seats().with(Seat.Status.PLAYING).anyMatch(turn.presence()::isOnline)) {
                Rounds.start(turn, round.number() + 1);
            }
        } else if (autoReviewIsOver || turn.playTime() - round.endedAt() >= LAST_REVIEW_MS) {
            Rounds.finish(turn);
        }
    }
}
