package magicboard.game.view;

import magicboard.game.Attempt;
import magicboard.puzzle.Board;
import magicboard.puzzle.Move;
import org.jspecify.annotations.Nullable;

/** Where a player stands in a round: the body of an ack, and part of their state. */
public record Progress(
        int seq,
        Board board,
        int moves,
        boolean solved,
        boolean done,
        int points,
        int hintsLeft,
        @Nullable String hint) {
    public static Progress of(Attempt attempt) {
        Move hint = attempt.hint();
        return new Progress(
                attempt.seq(),
                attempt.board(),
                attempt.done() ? attempt.scoredMoves() : attempt.moves(),
                attempt.solved(),
                attempt.done(),
                attempt.points(),
                attempt.hintsLeft(),
                hint == null ? null : hint.name());
    }
}
