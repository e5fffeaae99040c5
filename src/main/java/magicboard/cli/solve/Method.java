package magicboard.cli.solve;

import magicboard.puzzle.Board;
import magicboard.puzzle.SolutionTable;
import magicboard.puzzle.TwoEndedSearch;

/** How a solution is found. Both ways give the same one. */
enum Method {
    TABLE,
    BIDIRECTIONAL;

    long solve(int startTiles, int goalTiles) {
        return this == TABLE
                ? SolutionTable.line(startTiles, goalTiles)
                : TwoEndedSearch.between(new Board(startTiles), new Board(goalTiles))
                        .line();
    }
}
