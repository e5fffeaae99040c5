package magicboard.game.view;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import magicboard.game.Action;
import magicboard.game.Attempt;
import magicboard.game.Game;
import magicboard.game.Line;
import magicboard.puzzle.Board;
import magicboard.puzzle.Deal;
import magicboard.puzzle.Move;
import magicboard.puzzle.SolutionTable;
import org.jspecify.annotations.Nullable;

/**
 * Every step of an attempt, graded against the table.
 *
 * @param firstSlip the position in {@code steps} of the first move that wasted any
 */
public record Review(@Nullable Integer firstSlip, List<Step> steps) {
    /**
     * One action and its grade.
     *
     * @param board the board after the step
     * @param better for a move that wasted some, a shortest way on from the board before it
     */
    public record Step(
            Action action,
            Board board,
            int remaining,
            @Nullable Integer wasted,
            @Nullable String better) {
        boolean isSlip() {
            return better != null;
        }
    }

    /** Absent while anyone can still score on the deal. */
    public static @Nullable Review ifOpen(Game game, Attempt attempt) {
        return Secrecy.isOpen(game, attempt) ? of(attempt) : null;
    }

    private static Review of(Attempt attempt) {
        List<Step> steps = steps(attempt).toList();
        OptionalInt firstSlip = IntStream.range(0, steps.size())
                .filter(i -> steps.get(i).isSlip())
                .findFirst();
        return new Review(firstSlip.isPresent() ? firstSlip.getAsInt() : null, steps);
    }

    /** Grades each step only when it is read. Actions that changed nothing are left out. */
    static Stream<Step> steps(Attempt attempt) {
        Line line = new Line(attempt.deal().start());
        return attempt.actions().stream().mapMulti((action, steps) -> {
            Board before = line.board();
            if (line.follow(action) || action == Action.HINT) {
                steps.accept(grade(attempt.deal(), before, action, line.board()));
            }
        });
    }

    private static Step grade(Deal deal, Board before, Action action, Board after) {
        Move move = action.move();
        Integer wasted = move == null ? null : deal.wasted(before, move);
        String better = wasted == null || wasted == 0 ? null : SolutionTable.solve(before, deal.goal());
        return new Step(action, after, SolutionTable.distance(after, deal.goal()), wasted, better);
    }
}
