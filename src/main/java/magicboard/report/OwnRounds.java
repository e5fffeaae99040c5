package magicboard.report;

import java.util.List;
import magicboard.game.Game;
import magicboard.game.Seat;
import magicboard.game.view.Puzzle;
import magicboard.game.view.Review;
import magicboard.game.view.Secrecy;
import org.jspecify.annotations.Nullable;

/** One player's ended rounds, each with its review once that is open. */
public record OwnRounds(List<Entry> rounds) {
    public record Entry(
            int round,
            Puzzle puzzle,
            boolean voided,
            String line,
            int moves,
            boolean solved,
            int points,
            @Nullable Review review) {}

    public static OwnRounds of(Game game, Seat seat) {
        return new OwnRounds(seat.attempts().stream()
                .filter(attempt -> Secrecy.isOver(game, attempt))
                .map(attempt -> new Entry(
                        attempt.round().number(),
                        Puzzle.of(game, attempt),
                        attempt.round().voided(),
                        attempt.scoredLine(),
                        attempt.scoredMoves(),
                        attempt.solved(),
                        attempt.points(),
                        Review.ifOpen(game, attempt)))
                .toList());
    }
}
