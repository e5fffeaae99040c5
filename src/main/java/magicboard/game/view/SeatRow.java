package magicboard.game.view;

import java.util.List;
import magicboard.game.Game;
import magicboard.game.Name;
import magicboard.game.Seat;
import magicboard.game.play.Presence;
import org.jspecify.annotations.Nullable;

/** A seat as its host manages it, with its cells of the pupil × round grid. */
public record SeatRow(
        String id,
        Name name,
        Name nickname,
        @Nullable Name team,
        Seat.Status status,
        boolean online,
        int extraSeconds,
        List<Cell> rounds) {
    public record Cell(int round, int par, int moves, boolean solved, boolean done, int points) {}

    public static List<SeatRow> all(Game game, Presence presence) {
        return game.seats().all().stream()
                .map(seat -> new SeatRow(
                        seat.id(),
                        seat.name(),
                        seat.nickname(),
                        seat.team(),
                        seat.status(),
                        presence.isOnline(seat),
                        seat.extraSeconds(),
                        cells(game, seat)))
                .toList();
    }

    private static List<Cell> cells(Game game, Seat seat) {
        return seat.attempts().stream()
                .filter(attempt -> !Secrecy.isFrozen(game, attempt.round()))
                .map(attempt -> new Cell(
                        attempt.round().number(),
                        attempt.round().par(),
                        attempt.scoredMoves(),
                        attempt.solved(),
                        attempt.done(),
                        attempt.points()))
                .toList();
    }
}
