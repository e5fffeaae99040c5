package magicboard.game.view;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import magicboard.game.Attempt;
import magicboard.game.Game;
import magicboard.game.Name;
import magicboard.game.Round;
import magicboard.game.Seat;
import magicboard.puzzle.Board;
import magicboard.puzzle.Deal;
import magicboard.puzzle.Move;
import magicboard.puzzle.SolutionTable;
import org.jspecify.annotations.Nullable;

/** How the class did in one round, for the projector. Slips are shown without names. */
public record Debrief(
        int played,
        int solved,
        List<Name> atPar,
        int atParCount,
        List<Bar> spread,
        @Nullable CommonSlip commonSlip,
        List<BestLine> best) {
    private static final int NAMES_AT_PAR = 50;
    private static final int BEST_LINES = 3;

    public record Bar(int moves, long players) {}

    public record CommonSlip(long players, Board board, Board goal, String played, String better) {}

    public record BestLine(Name name, Board start, Board goal, String line, int moves) {}

    private record Slip(Board board, Move played) {}

    /** Absent while the round is in play or frozen. */
    public static @Nullable Debrief ifOpen(Game game, Round round, Function<Seat, Name> naming) {
        if (!round.ended() || Secrecy.isFrozen(game, round)) {
            return null;
        }
        List<Attempt> solves = round.attempts().stream()
                .filter(Attempt::solved)
                .sorted(Comparator.comparingInt(Attempt::scoredMoves)
                        .thenComparingLong(solve -> requireNonNull(solve.best()).afterMs()))
                .toList();
        List<Name> atPar = solves.stream()
                .filter(Attempt::solvedAtPar)
                .map(Attempt::seat)
                .map(naming)
                .toList();
        return new Debrief(
                round.attempts().size(),
                solves.size(),
                atPar.stream().limit(NAMES_AT_PAR).toList(),
                atPar.size(),
                count(solves.stream().map(Attempt::scoredMoves))
                        .map(bar -> new Bar(bar.getKey(), bar.getValue()))
                        .toList(),
                commonSlip(round),
                bestLines(solves, naming));
    }

    private static <T> Stream<Map.Entry<T, Long>> count(Stream<T> values) {
        return values
                .collect(Collectors.groupingBy(Function.identity(), LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream();
    }

    private static @Nullable CommonSlip commonSlip(Round round) {
        Deal deal = round.sharedDeal();
        if (deal == null) {
            return null;
        }
        return count(round.attempts().stream().flatMap(attempt -> firstSlip(attempt).stream()))
                .max(Map.Entry.comparingByValue())
                .map(most -> {
                    Slip slip = most.getKey();
                    String better = SolutionTable.solve(slip.board(), deal.goal());
                    return new CommonSlip(
                            most.getValue(),
                            slip.board(),
                            deal.goal(),
                            slip.played().name(),
                            better);
                })
                .orElse(null);
    }

    private static Optional<Slip> firstSlip(Attempt attempt) {
        return Review.steps(attempt).filter(Review.Step::isSlip).findFirst().map(step -> {
            Move played = requireNonNull(step.action().move());
            return new Slip(step.board().before(played), played);
        });
    }

    private static List<BestLine> bestLines(List<Attempt> solves, Function<Seat, Name> naming) {
        Map<String, BestLine> lines = new LinkedHashMap<>();
        for (int i = 0; i < solves.size() && lines.size() < BEST_LINES; i++) {
            Attempt solve = solves.get(i);
            Deal deal = solve.deal();
            lines.computeIfAbsent(
                    solve.scoredLine(),
                    line -> new BestLine(
                            naming.apply(solve.seat()), deal.start(), deal.goal(), line, solve.scoredMoves()));
        }
        return List.copyOf(lines.values());
    }
}
