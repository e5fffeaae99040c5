package magicboard.puzzle;

import java.util.List;

/**
 * One breadth-first search from 12345678, indexed by Cantor rank. It answers every pair, because renaming the tiles
 * keeps a solution.
 */
public final class SolutionTable {
    public static final int MAX_PAR = 22;

    private static final Search SEARCH = Search.from(Board.IN_ORDER);

    static {
        for (int par = 1; par <= MAX_PAR; par++) {
            SEARCH.grow();
        }
    }

    private SolutionTable() {}

    static Search search() {
        return SEARCH;
    }

    /** The shortest solution that comes first alphabetically. */
    public static String solve(Board start, Board goal) {
        return Lines.text(line(start.tiles(), goal.tiles()));
    }

    /** {@link #solve} for bulk work, with no objects: from two boards' {@link Board#tiles} to one of {@link Lines}. */
    public static long line(int startTiles, int goalTiles) {
        return SEARCH.lineByRank(Tiles.rank(Tiles.relative(goalTiles, startTiles)));
    }

    /** Not symmetric: B and C have no one-move inverse. */
    public static int distance(Board from, Board to) {
        return Lines.length(line(from.tiles(), to.tiles()));
    }

    /** The boards at exactly this distance from 12345678. */
    public static List<Board> layer(int par) {
        return SEARCH.layer(par);
    }
}
