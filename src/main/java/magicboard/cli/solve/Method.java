package magicboard.cli.solve;

import magicboard.puzzle.Board;
import magicboard.puzzle.SolutionTable;
import magicboard.puzzle.TwoEndedSearch;

/** How a solution is found. Both ways give the same one. */
enum Method {
    TABLE,
    BIDIRECTIONAL;

    String solve(Board start, Board goal) {
        return this == TABLE
                ? SolutionTable.solve(start, goal)
                : TwoEndedSearch.between(start, goal).solution();
    }
}
