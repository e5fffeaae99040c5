package magicboard.game.view;

import magicboard.game.Attempt;
import magicboard.game.Game;
import magicboard.game.Round;
import magicboard.puzzle.Board;
import magicboard.puzzle.Deal;
import org.jspecify.annotations.Nullable;

/** A round's puzzle, as far as the viewer may know it. */
public record Puzzle(
        @Nullable Board start,
        @Nullable Board goal,
        int par,
        @Nullable String solution) {
    /** For the attempt's own player. */
    public static Puzzle of(Game game, Attempt attempt) {
        return of(attempt.deal(), Secrecy.isOpen(game, attempt));
    }

    /** For anyone in the room. */
    public static Puzzle of(Round round) {
        Deal deal = round.sharedDeal();
        return deal == null ? parOnly(round) : of(deal, round.ended());
    }

    public static Puzzle parOnly(Round round) {
        return new Puzzle(null, null, round.par(), null);
    }

    public static Puzzle of(Deal deal, boolean withSolution) {
        return new Puzzle(deal.start(), deal.goal(), deal.par(), withSolution ? deal.solution() : null);
    }
}
