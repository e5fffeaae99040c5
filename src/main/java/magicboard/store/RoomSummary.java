package magicboard.store;

import java.time.Instant;
import magicboard.game.Action;
import magicboard.game.Game;
import magicboard.game.Name;
import magicboard.game.Phase;
import magicboard.game.Settings;
import org.jspecify.annotations.Nullable;

/**
 * What lists show of a room. It is stored in the same transaction as the events that change it.
 *
 * @param result of a daily room, once its player has solved it or given up
 */
public record RoomSummary(
        String code,
        @Nullable Name title,
        Settings.Kind kind,
        Settings.Pace pace,
        Phase phase,
        int round,
        int rounds,
        int players,
        Instant createdAt,
        @Nullable Instant closesAt,
        @Nullable DailyResult result) {
    public record DailyResult(Name nickname, int points, int moves) {}

    public static RoomSummary of(Game game) {
        Settings settings = game.settings();
        return new RoomSummary(
                game.code(),
                settings.title(),
                settings.kind(),
                settings.pace(),
                game.phase(),
                game.roundNumber(),
                game.plans().size(),
                game.seats().all().size(),
                game.createdAt(),
                settings.closesAt(),
                settings.kind() == Settings.Kind.DAILY ? dailyResult(game) : null);
    }

    private static @Nullable DailyResult dailyResult(Game game) {
        return game.rounds().stream()
                .flatMap(round -> round.attempts().stream())
                // A try left open at midnight ends only if its room is loaded again, so it never counts.
                .filter(attempt -> attempt.solved() || attempt.actions().contains(Action.GIVE_UP))
                .map(attempt -> new DailyResult(attempt.seat().nickname(), attempt.points(), attempt.scoredMoves()))
                .findFirst()
                .orElse(null);
    }

    /** A room that closed while it was not loaded has yet to record that. */
    public RoomSummary at(Instant now) {
        return closesAt == null || now.isBefore(closesAt)
                ? this
                : new RoomSummary(
                        code, title, kind, pace, Phase.FINISHED, round, rounds, players, createdAt, closesAt, result);
    }
}
