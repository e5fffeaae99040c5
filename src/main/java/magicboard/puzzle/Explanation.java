package magicboard.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How one pair is solved, step by step, for the explorer. Both searches are run to count their boards.
 *
 * @param path the start, then the board after each move
 * @param renaming the new name of each of the start's tiles, in the start's order
 * @param rank the Cantor rank of {@code renamedGoal}, which is the sum of the products in {@code rankSteps}
 * @param layers the number of boards at each distance from any one board
 */
public record Explanation(
        Board start,
        Board goal,
        int par,
        String solution,
        List<Board> path,
        List<Renamed> renaming,
        Board renamedGoal,
        List<RankStep> rankSteps,
        int rank,
        List<Integer> layers,
        Visited visited,
        Ends twoEnded) {

    public record Renamed(int from, int to) {}

    /** One tile's share of the rank: the number of smaller tiles after it, times the orders of all after it. */
    public record RankStep(int tile, int smallerAfter, int weight, int product) {}

    /** The boards that each method reaches. The table reaches {@code tableBuild} once, for all pairs. */
    public record Visited(int plain, int twoEnded, int table, int tableBuild) {}

    /** The sizes of the layers that each end of the two-ended search grew, and the board at which they met. */
    public record Ends(List<Integer> fromStart, List<Integer> fromGoal, Board meeting) {}

    public static Explanation of(Board start, Board goal) {
        String solution = SolutionTable.solve(start, goal);
        Board renamedGoal = goal.relativeTo(start);
        Search table = SolutionTable.search();
        TwoEndedSearch ends = TwoEndedSearch.between(start, goal);
        Visited visited = new Visited(
                Search.from(start).growUntil(goal).visited(),
                ends.fromStart().visited() + ends.towardsGoal().visited(),
                1, // the renamed goal's own entry
                table.visited());
        return new Explanation(
                start,
                goal,
                solution.length(),
                solution,
                path(start, solution),
                renaming(start),
                renamedGoal,
                rankSteps(renamedGoal),
                renamedGoal.rank(),
                table.layerSizes(),
                visited,
                new Ends(ends.fromStart().layerSizes(), ends.towardsGoal().layerSizes(), ends.meeting()));
    }

    private static List<Board> path(Board start, String solution) {
        return IntStream.rangeClosed(0, solution.length())
                .mapToObj(moves -> start.after(solution.substring(0, moves)))
                .toList();
    }

    private static List<Renamed> renaming(Board start) {
        return IntStream.range(0, Tiles.COUNT)
                .mapToObj(position -> new Renamed(start.digitAt(position), position + 1))
                .toList();
    }

    // The counts are the rank's own digits in the factorial number system, so they are read back from it.
    private static List<RankStep> rankSteps(Board board) {
        List<RankStep> steps = new ArrayList<>();
        for (int position = 0; position < Tiles.COUNT; position++) {
            int smallerAfter = Board.rankDigit(board.rank(), position);
            int weight = Board.rankWeight(position);
            steps.add(new RankStep(board.digitAt(position), smallerAfter, weight, smallerAfter * weight));
        }
        return List.copyOf(steps);
    }
}
